/** Counts of shipments and claims. */
@NullMarked
package dev.doorbuster.distribution.totals;

import org.jspecify.annotations.NullMarked;
