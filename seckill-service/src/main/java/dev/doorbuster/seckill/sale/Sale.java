package dev.doorbuster.seckill.sale;

import static dev.doorbuster.seckill.sale.SaleTerms.MAX_STOCK;
import static java.util.Objects.requireNonNullElse;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.common.EventData;
import dev.doorbuster.platform.persistence.JsonAttributeConverter;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.platform.persistence.VersionedEntity;
import dev.doorbuster.seckill.sale.SaleRuleException.Reason;
import jakarta.persistence.Column;
import jakarta.persistence.Convert;
import jakarta.persistence.Entity;
import jakarta.persistence.Transient;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.hibernate.annotations.DynamicUpdate;
import org.hibernate.annotations.Immutable;
import org.jspecify.annotations.Nullable;

/**
 * The source of truth for a sale's stock. It is changed only under its row lock, and is read
 * through {@link #toSnapshot}.
 *
 * <p>A sale is scheduled until {@code startsAt}, and ends at {@code endsAt} or when it is closed.
 * Closing is final, whereas extending {@code endsAt} reopens it. An ended sale is archived once its
 * queue and waitlist are empty and its draw is finished; it then has no Redis keys and is no longer
 * reconciled.
 */
@Entity
@DynamicUpdate
public class Sale extends VersionedEntity {
  @Immutable
  static class SaleTermsConverter extends JsonAttributeConverter<SaleTerms> {}

  @Immutable
  static class ItemStocksConverter extends JsonAttributeConverter<List<ItemStock>> {}

  @Immutable
  static class DrawStateConverter extends JsonAttributeConverter<DrawState> {}

  @Immutable
  static class TimelineConverter extends JsonAttributeConverter<SaleTimeline> {}

  /** An event to publish when the transaction commits. */
  public record PendingEvent(EventType type, EventData data) {}

  private String name;
  private int revision;
  private boolean paused;
  private @Nullable Instant closedAt;
  private long lastPosition;
  private boolean waitlistDue;
  private @Nullable String identitySecret;
  private boolean hasExclusions;
  private @Nullable Instant soldOutAt;

  @Convert(converter = DrawStateConverter.class)
  private @Nullable DrawState drawState;

  @Convert(converter = TimelineConverter.class)
  private @Nullable SaleTimeline timeline;

  @Convert(converter = SaleTermsConverter.class)
  private SaleTerms terms;

  /** Unmodifiable, because snapshots share the list. */
  @Column(name = "tallies")
  @Convert(converter = ItemStocksConverter.class)
  private List<ItemStock> itemStocks;

  @Column(name = "entries")
  private long entryCount;

  @Column(name = "mark")
  private String checkpoint = "0 0";

  @Column(name = "retired")
  private boolean archived;

  @Column(name = "rehearsal")
  private boolean warmUp;

  @Transient private final List<PendingEvent> pendingEvents = new ArrayList<>();

  protected Sale() {}

  public Sale(String name, SaleTerms terms, boolean warmUp) {
    super(Uuids.generate());
    terms.validateTotals();
    this.name = name;
    this.terms = terms;
    this.itemStocks = terms.items().stream().map(Sale::createInitialStock).toList();
    this.warmUp = warmUp;
    createSecrets();
  }

  private static ItemStock createInitialStock(SaleTerms.Item item) {
    return new ItemStock(item.stock(), item.stock(), 0);
  }

  /** An existing secret is kept, since its hash may have been published. */
  private void createSecrets() {
    drawState =
        terms.draw() == null ? null : Objects.requireNonNullElseGet(drawState, DrawState::create);
    if (identitySecret == null && !terms.onePer().isEmpty()) {
      identitySecret = RandomHex.generate(32);
    }
  }

  /** An item whose {@code stock} term is unchanged keeps its additions and withdrawals. */
  private List<ItemStock> carryOverStocks(SaleTerms requested) {
    var stocksByTerm = new HashMap<Map.Entry<String, Long>, ItemStock>();
    for (int i = 0; i < itemStocks.size(); i++) {
      var item = terms.items().get(i);
      stocksByTerm.put(Map.entry(item.sku(), item.stock()), itemStocks.get(i));
    }
    return requested.items().stream()
        .map(item ->
            stocksByTerm.getOrDefault(
                Map.entry(item.sku(), item.stock()), createInitialStock(item)))
        .toList();
  }

  public void updateTerms(SaleTerms requested, Instant now) {
    requested.validateTotals();
    boolean drawIsFixed =
        entryCount > 0 || (drawState != null && drawState.phase() != DrawState.Phase.OPEN);
    if (drawIsFixed && !Objects.equals(terms.draw(), requested.draw())) {
      throw new SaleRuleException(
          Reason.STARTED, "draw cannot change once it has closed or anyone has entered");
    }
    if (entryCount > 0 || toSnapshot().hasStarted(now)) {
      SaleTermsUpdateValidator.validateUpdate(toSnapshot(), requested);
      requested = SaleTermsUpdateValidator.mergeMutableFields(terms, requested);
    } else {
      itemStocks = carryOverStocks(requested);
    }
    if (!requested.equals(terms)) {
      terms = requested;
      revision++;
      archived = false;
      markWaitlistDue();
      createSecrets();
    }
  }

  public void setDraw(DrawState drawState) {
    this.drawState = drawState;
  }

  /** The new revision makes every replica reload the sale before it admits another entry. */
  public void enableExclusions() {
    if (!hasExclusions) {
      hasExclusions = true;
      revision++;
    }
  }

  public void markWaitlistDue() {
    waitlistDue = toSnapshot().hasWaitlistedEntries();
  }

  /** Updates the timeline and {@code soldOutAt} with the changes since {@code before}. */
  public void recordProgress(SaleSnapshot before, Instant now) {
    long entries = entryCount - before.entryCount();
    long wins = pendingEvents.stream().filter(event -> event.type == EventType.SALE_WON).count();
    if (entries + wins > 0) {
      timeline = before.timeline().addActivity(now, entries, wins);
    }
    if (soldOutAt == null
        && entryCount > 0
        && !hasAvailableUnits(itemStocks)
        && (wins > 0 || hasAvailableUnits(before.itemStocks()))) {
      soldOutAt = now;
    }
  }

  private static boolean hasAvailableUnits(List<ItemStock> stocks) {
    return stocks.stream().anyMatch(stock -> stock.available() > 0);
  }

  public void setPaused(boolean paused, Instant now) {
    if (toSnapshot().hasEnded(now)) {
      throw SaleRuleException.createClosed();
    }
    this.paused = paused;
  }

  public void close(Instant now) {
    closedAt = requireNonNullElse(closedAt, now);
  }

  /**
   * Adds {@code units}, or withdraws them if negative. {@code reservedUnits}, which Redis counts as
   * held, sold or requested by queued entries, cannot be withdrawn.
   */
  public void addStock(int itemIndex, long units, long reservedUnits) {
    var stock = itemStocks.get(itemIndex);
    long freeUnits = Math.clamp(stock.stock() - reservedUnits, 0, stock.available());
    if (-units > freeUnits) {
      var message = "add withdraws %d units, but %d are available".formatted(-units, freeUnits);
      throw new SaleRuleException(Reason.NOT_AVAILABLE, message);
    }
    if (stock.stock() + units > MAX_STOCK) {
      throw new SaleRuleException(Reason.STOCK, "add brings the stock above " + MAX_STOCK);
    }
    adjustStock(itemIndex, units, units, 0);
  }

  public boolean tryReserveStock(int itemIndex, int quantity) {
    boolean isAvailable = quantity <= itemStocks.get(itemIndex).available();
    if (isAvailable) {
      adjustStock(itemIndex, 0, -quantity, 0);
    }
    return isAvailable;
  }

  public void releaseStock(int itemIndex, int quantity) {
    adjustStock(itemIndex, 0, quantity, 0);
  }

  /** Removes held or sold units that the warehouse could not ship. */
  public void writeOffStock(int itemIndex, int quantity) {
    adjustStock(itemIndex, -quantity, 0, 0);
  }

  public boolean tryJoinWaitlist(int itemIndex) {
    boolean hasFreeSlot = toSnapshot().getFreeWaitlistSlots(itemIndex) > 0;
    if (hasFreeSlot) {
      adjustStock(itemIndex, 0, 0, 1);
    }
    return hasFreeSlot;
  }

  public void leaveWaitlist(int itemIndex, int count) {
    adjustStock(itemIndex, 0, 0, -count);
  }

  /** Records that the available units cover no waitlisted entry. */
  public void markWaitlistProcessed() {
    waitlistDue = false;
  }

  /** Returns a unique position, since {@code redisPosition} can repeat after a Redis rollback. */
  public long registerEntry(long redisPosition) {
    entryCount++;
    lastPosition = Math.max(redisPosition, lastPosition + 1);
    return lastPosition;
  }

  public void recordEvent(EventType type, EventData data) {
    if (!warmUp) {
      pendingEvents.add(new PendingEvent(type, data));
    }
  }

  public List<PendingEvent> drainEvents() {
    var events = List.copyOf(pendingEvents);
    pendingEvents.clear();
    return events;
  }

  public void setCheckpoint(String checkpoint) {
    this.checkpoint = checkpoint;
  }

  public void archiveIfFinished(Instant now) {
    var sale = toSnapshot();
    archived = sale.hasEnded(now) && !sale.hasWaitlistedEntries() && !sale.hasPendingDrawWork(now);
  }

  private void adjustStock(
      int itemIndex, long stockDelta, long availableDelta, long waitlistDelta) {
    var old = itemStocks.get(itemIndex);
    var updated = new ArrayList<>(itemStocks);
    updated.set(
        itemIndex,
        new ItemStock(
            old.stock() + stockDelta,
            old.available() + availableDelta,
            old.waitlisted() + waitlistDelta));
    itemStocks = List.copyOf(updated);
    waitlistDue |= availableDelta > 0 && old.waitlisted() > 0;
  }

  public SaleSnapshot toSnapshot() {
    return new SaleSnapshot(
        getId(),
        getVersion(),
        name,
        terms,
        revision,
        List.copyOf(itemStocks),
        paused,
        closedAt,
        entryCount,
        lastPosition,
        checkpoint,
        waitlistDue,
        archived,
        warmUp,
        drawState,
        identitySecret,
        hasExclusions,
        soldOutAt,
        requireNonNullElse(timeline, SaleTimeline.EMPTY));
  }
}
