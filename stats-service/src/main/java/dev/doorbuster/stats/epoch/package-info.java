/** Detects when cached data no longer matches the database, such as after a restore. */
@NullMarked
package dev.doorbuster.stats.epoch;

import org.jspecify.annotations.NullMarked;
