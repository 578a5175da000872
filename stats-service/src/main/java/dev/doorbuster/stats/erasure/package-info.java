/** Applies a user's erasure to statistics. */
@NullMarked
package dev.doorbuster.stats.erasure;

import org.jspecify.annotations.NullMarked;
