package dev.doorbuster.seckill.messaging;

import static java.util.stream.Collectors.toSet;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.order.OrderSnapshot;
import dev.doorbuster.platform.messaging.consumer.EventHandler;
import dev.doorbuster.platform.persistence.TransactionHooks;
import dev.doorbuster.seckill.allocation.AllocationJob;
import dev.doorbuster.seckill.allocation.SaleLockService;
import dev.doorbuster.seckill.entry.EntryKey;
import dev.doorbuster.seckill.entry.EntryRepository;
import dev.doorbuster.seckill.entry.EntryRow;
import dev.doorbuster.seckill.entry.EntryState;
import dev.doorbuster.seckill.entry.LongPollRegistry;
import dev.doorbuster.seckill.sale.Sale;
import dev.doorbuster.seckill.sale.SaleCache;
import dev.doorbuster.seckill.sale.SaleRepository;
import dev.doorbuster.seckill.sale.SaleSnapshot;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/**
 * Applies order events to entries. An entry only advances from WON to PAID to RELEASED, so
 * duplicate and stale events have no effect and no version is stored.
 */
@Component
class OrderEventHandler implements EventHandler<OrderSnapshot> {

  private static final Set<EventType> EVENT_TYPES = EventType.findByDataType(OrderSnapshot.class);

  private final SaleRepository sales;
  private final SaleCache cache;
  private final SaleLockService lockService;
  private final EntryRepository entries;
  private final AllocationJob allocationJob;
  private final LongPollRegistry longPolls;

  OrderEventHandler(
      SaleRepository sales,
      SaleCache cache,
      SaleLockService lockService,
      EntryRepository entries,
      AllocationJob allocationJob,
      LongPollRegistry longPolls) {
    this.sales = sales;
    this.cache = cache;
    this.lockService = lockService;
    this.entries = entries;
    this.allocationJob = allocationJob;
    this.longPolls = longPolls;
  }

  @Override
  public Set<EventType> getEventTypes() {
    return EVENT_TYPES;
  }

  @Override
  public void handle(List<Event<OrderSnapshot>> events) {
    // Sorted, so that two consumers lock sales in the same order.
    var bySale = new TreeMap<String, List<OrderSnapshot>>();
    for (var event : events) {
      var saleId = event.data().saleId();
      if (saleId != null) {
        bySale.computeIfAbsent(saleId, _ -> new ArrayList<>()).add(event.data());
      }
    }
    bySale.forEach(this::applyOrders);
  }

  private void applyOrders(String name, List<OrderSnapshot> orders) {
    // Only a release changes stock, so other events do not contend for the sale's row lock.
    if (orders.stream().noneMatch(order -> toEntryState(order) == EntryState.RELEASED)) {
      var sale = findSale(name);
      if (sale != null) {
        advanceEntries(sale, orders);
      }
    } else if (sales.existsByName(name)) {
      lockService.updateSale(name, sale -> releaseStock(sale, orders));
      TransactionHooks.afterCommit(() -> allocationJob.scheduleSale(name));
    }
  }

  private @Nullable SaleSnapshot findSale(String name) {
    var cached = cache.getIfPresent(name);
    return cached != null
        ? cached
        : sales.findAllByName(List.of(name)).stream().findAny().orElse(null);
  }

  private void releaseStock(Sale sale, List<OrderSnapshot> orders) {
    var rejectedOrderIds =
        orders.stream().filter(OrderSnapshot::rejected).map(OrderSnapshot::id).collect(toSet());
    for (var row :
        advanceEntries(sale.toSnapshot(), orders).getOrDefault(EntryState.RELEASED, List.of())) {
      if (rejectedOrderIds.contains(row.orderId())) {
        sale.writeOffStock(row.itemIndex(), row.quantity());
      } else {
        sale.releaseStock(row.itemIndex(), row.quantity());
      }
    }
  }

  /** Returns the changed rows by their new state. An earlier attempt's order matches no row. */
  private Map<EntryState, List<EntryRow>> advanceEntries(
      SaleSnapshot sale, List<OrderSnapshot> orders) {
    var statesByOrderId = new HashMap<UUID, EntryState>();
    var keys = new HashSet<EntryKey>();
    for (var order : orders) {
      statesByOrderId.merge(
          order.id(), toEntryState(order), (a, b) -> a.getCode() > b.getCode() ? a : b);
      keys.add(new EntryKey(sale, order.userId()));
    }
    var changed = new EnumMap<EntryState, List<EntryRow>>(EntryState.class);
    for (var row : entries.findByKeysForUpdate(keys).values()) {
      var state = statesByOrderId.get(row.orderId());
      if (state != null && (!row.ordered() || state.getCode() > row.state().getCode())) {
        changed.computeIfAbsent(state, _ -> new ArrayList<>()).add(row);
      }
    }
    entries.applyOrderStates(sale, changed);
    TransactionHooks.afterCommit(() -> longPolls.recheckEntries(keys));
    return changed;
  }

  private static EntryState toEntryState(OrderSnapshot order) {
    return switch (order.state()) {
      case AWAITING_PAYMENT -> EntryState.WON;
      case PAID, CANCELLING, SHIPPED, DELIVERED, RETURNED -> EntryState.PAID;
      case EXPIRED, CANCELLED -> EntryState.RELEASED;
    };
  }
}
