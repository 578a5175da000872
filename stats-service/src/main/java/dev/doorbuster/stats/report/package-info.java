/** Active users by period, and retention. */
@NullMarked
package dev.doorbuster.stats.report;

import org.jspecify.annotations.NullMarked;
