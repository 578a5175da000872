package dev.doorbuster.stats.activity.store;

import dev.doorbuster.stats.epoch.CacheEpoch;
import java.time.DayOfWeek;
import java.time.LocalDate;

/**
 * Identifies the bitmap of the users in {@code chunk} who did {@code event} on {@code day}.
 *
 * @param weekly whether it covers the week that starts on {@code day}. Weekly bitmaps are
 *     redundant, but reduce the bits that a monthly union reads to a third.
 */
public record BitmapKey(String event, int chunk, LocalDate day, boolean weekly) {

  /** Cannot collide with a client's event name, which must not be empty. */
  static final String ALL_USERS_EVENT = "";

  public BitmapKey(String event, int chunk, LocalDate day) {
    this(event, chunk, day, false);
  }

  /** Returns the key of the users in {@code chunk} who have any recorded activity. */
  static BitmapKey forAllUsers(int chunk) {
    return new BitmapKey(ALL_USERS_EVENT, chunk, LocalDate.EPOCH);
  }

  static BitmapKey parseName(String name) {
    int offset = name.indexOf('/');
    return new BitmapKey(
        name.substring(0, offset),
        parseDigits(name, offset + 1, 4),
        LocalDate.of(
            parseDigits(name, offset + 6, 4),
            parseDigits(name, offset + 11, 2),
            parseDigits(name, offset + 14, 2)),
        name.endsWith("w"));
  }

  boolean isDaily() {
    return !weekly && !event.equals(ALL_USERS_EVENT);
  }

  BitmapKey toWeekKey() {
    return new BitmapKey(event, chunk, day.with(DayOfWeek.MONDAY), true);
  }

  /** Returns the primary key, which sorts the bitmaps of an event and chunk by day. */
  String toName() {
    return event + "/" + formatChunk(chunk) + "/" + formatPeriod();
  }

  String toRedisKey(CacheEpoch epoch) {
    return epoch.buildActivityKey(chunk, "did:" + event + ":" + formatPeriod());
  }

  static String formatChunk(int chunk) {
    return Integer.toString(10_000 + chunk).substring(1);
  }

  private String formatPeriod() {
    return weekly ? day + "w" : day.toString();
  }

  private static int parseDigits(String name, int offset, int digitCount) {
    return Integer.parseInt(name, offset, offset + digitCount, 10);
  }
}
