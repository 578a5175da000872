/** Days in the shop's time zone: ranges, report periods and date parsing. */
@NullMarked
package dev.doorbuster.stats.calendar;

import org.jspecify.annotations.NullMarked;
