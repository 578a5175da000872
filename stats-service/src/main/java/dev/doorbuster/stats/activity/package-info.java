/** Endpoints and importers that record user activity. */
@NullMarked
package dev.doorbuster.stats.activity;

import org.jspecify.annotations.NullMarked;
