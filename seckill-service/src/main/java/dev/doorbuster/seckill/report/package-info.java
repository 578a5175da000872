/** A sale's report, from counters whose cost does not grow with the entries. */
@NullMarked
package dev.doorbuster.seckill.report;

import org.jspecify.annotations.NullMarked;
