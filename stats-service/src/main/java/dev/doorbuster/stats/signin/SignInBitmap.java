package dev.doorbuster.stats.signin;

import dev.doorbuster.stats.calendar.DayRange;
import java.nio.ByteBuffer;
import java.time.LocalDate;
import java.util.BitSet;
import java.util.List;

/** The days on which one user signed in. Bit 0 is the epoch day {@code firstDay}. */
final class SignInBitmap {

  private final int persistedTotal;
  private int firstDay;
  private BitSet bits;

  SignInBitmap() {
    this(0, ByteBuffer.allocate(0));
  }

  SignInBitmap(int firstDay, ByteBuffer bits) {
    this.firstDay = firstDay;
    this.bits = BitSet.valueOf(bits);
    this.persistedTotal = this.bits.cardinality();
  }

  /** Returns whether the day is new. */
  boolean addDay(LocalDate day) {
    if (containsDay(day)) {
      return false;
    }
    int epochDay = (int) day.toEpochDay();
    if (bits.isEmpty() || epochDay < firstDay) {
      var shifted = new BitSet();
      bits.stream().forEach(offset -> shifted.set(offset + firstDay - epochDay));
      bits = shifted;
      firstDay = epochDay;
    }
    bits.set(toOffset(day));
    return true;
  }

  /** Returns a bitmap that is not persisted yet, with the days after {@code lastDay}. */
  SignInBitmap copyDaysAfter(LocalDate lastDay) {
    var copy = new SignInBitmap();
    bits.stream()
        .mapToObj(offset -> LocalDate.ofEpochDay((long) firstDay + offset))
        .filter(lastDay::isBefore)
        .forEach(copy::addDay);
    return copy;
  }

  List<LocalDate> getDaysWithin(DayRange range) {
    return range.from().datesUntil(range.to().plusDays(1)).filter(this::containsDay).toList();
  }

  /** Returns the streak that ends {@code today} or yesterday, since today can still extend it. */
  int getStreak(LocalDate today) {
    int last = containsDay(today) ? toOffset(today) : toOffset(today) - 1;
    return last < 0 ? 0 : last - bits.previousClearBit(last);
  }

  int getLongestStreak() {
    int longest = 0;
    for (int start = bits.nextSetBit(0); start >= 0; ) {
      int end = bits.nextClearBit(start);
      longest = Math.max(longest, end - start);
      start = bits.nextSetBit(end);
    }
    return longest;
  }

  int getTotal() {
    return bits.cardinality();
  }

  boolean isNew() {
    return persistedTotal == 0;
  }

  boolean isModified() {
    return getTotal() > persistedTotal;
  }

  int getFirstDay() {
    return firstDay;
  }

  byte[] toBytes() {
    return bits.toByteArray();
  }

  boolean containsDay(LocalDate day) {
    return toOffset(day) >= 0 && bits.get(toOffset(day));
  }

  private int toOffset(LocalDate day) {
    return (int) day.toEpochDay() - firstDay;
  }
}
