package dev.doorbuster.seckill.entry;

import dev.doorbuster.seckill.sale.ItemStock;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Numbers of entries and units by item and category: either totals, or a change to them. */
public final class EntryCounts {
  record Key(int itemIndex, EntryCategory category) {}

  record Count(long entries, long units) {
    static final Count ZERO = new Count(0, 0);
  }

  /** Sorted, so that concurrent transactions lock the counters in the same order. */
  final Map<Key, Count> countsByKey =
      new TreeMap<>(Comparator.comparingInt(Key::itemIndex).thenComparing(Key::category));

  public void addCount(int itemIndex, EntryCategory category, long entries, long units) {
    countsByKey.merge(
        new Key(itemIndex, category),
        new Count(entries, units),
        (a, b) -> new Count(a.entries + b.entries, a.units + b.units));
  }

  void addRow(EntryRow row, EntryState state, boolean ordered) {
    addCount(row.itemIndex(), EntryCategory.of(state, ordered), 1, row.quantity());
  }

  void removeRow(EntryRow row) {
    addCount(row.itemIndex(), EntryCategory.of(row.state(), row.ordered()), -1, -row.quantity());
  }

  public long getEntryCount(int itemIndex, EntryCategory category) {
    return countsByKey.getOrDefault(new Key(itemIndex, category), Count.ZERO).entries;
  }

  public long getSoldUnits(int itemIndex) {
    return getUnitCount(itemIndex, EntryCategory.PAID);
  }

  public long getHeldUnits(int itemIndex) {
    return getUnitCount(itemIndex, EntryCategory.WON)
        + getUnitCount(itemIndex, EntryCategory.WON_WITHOUT_ORDER);
  }

  private long getUnitCount(int itemIndex, EntryCategory category) {
    return countsByKey.getOrDefault(new Key(itemIndex, category), Count.ZERO).units;
  }

  /** Whether these totals agree with the figures in the sale's row. */
  boolean isConsistentWith(long saleEntryCount, List<ItemStock> itemStocks) {
    long entryCount =
        countsByKey.entrySet().stream()
            .filter(counter -> counter.getKey().category.getState() != null)
            .mapToLong(counter -> counter.getValue().entries)
            .sum();
    return entryCount == saleEntryCount
        && IntStream.range(0, itemStocks.size()).allMatch(i -> isBalanced(i, itemStocks.get(i)));
  }

  /** Whether the item's entries account for its reserved units and its waitlist. */
  public boolean isBalanced(int itemIndex, ItemStock stock) {
    return stock.available() >= 0
        && stock.stock() == stock.available() + getHeldUnits(itemIndex) + getSoldUnits(itemIndex)
        && stock.waitlisted() == getEntryCount(itemIndex, EntryCategory.WAITLISTED);
  }
}
