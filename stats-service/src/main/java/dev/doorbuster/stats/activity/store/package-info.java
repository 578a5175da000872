/** Versioned activity bitmaps in the database, their Redis cache, and queries over them. */
@NullMarked
package dev.doorbuster.stats.activity.store;

import org.jspecify.annotations.NullMarked;
