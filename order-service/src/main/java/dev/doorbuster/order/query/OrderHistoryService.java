package dev.doorbuster.order.query;

import dev.doorbuster.events.EventType;
import dev.doorbuster.order.history.OrderHistoryEntry;
import dev.doorbuster.order.history.OrderHistoryRepository;
import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.platform.paging.CursorPageRequest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.springframework.stereotype.Service;

/** Pages an order's history in memory, since two of its entries are derived and not stored. */
@Service
class OrderHistoryService {
  // These ids break timestamp ties: order.created sorts first, and order.paid after its payment.
  private static final UUID CREATED_ID = new UUID(0, 0);
  private static final UUID PAID_ID = new UUID(-1, -1);
  private static final Comparator<OrderHistoryEntry> BY_TIME =
      Comparator.comparing(OrderHistoryEntry::at).thenComparing(entry -> entry.id().toString());

  private final OrderHistoryRepository historyRepository;

  OrderHistoryService(OrderHistoryRepository historyRepository) {
    this.historyRepository = historyRepository;
  }

  CursorPage<OrderHistoryEntry> listEntries(OrderResponse order, CursorPageRequest pageRequest) {
    var entries = new ArrayList<>(historyRepository.findByOrderId(order.id()));
    entries.add(deriveEntry(order, CREATED_ID, EventType.ORDER_CREATED, order.createdAt()));
    if (order.paidAt() != null) {
      entries.add(deriveEntry(order, PAID_ID, EventType.ORDER_PAID, order.paidAt()));
    }
    entries.sort(pageRequest.newestFirst() ? BY_TIME.reversed() : BY_TIME);
    int fromIndex = pageRequest.afterId().map(cursor -> findIndex(cursor, entries) + 1).orElse(0);
    return pageRequest.toPage(entries.subList(fromIndex, entries.size()), OrderHistoryEntry::id);
  }

  private static OrderHistoryEntry deriveEntry(
      OrderResponse order, UUID id, EventType type, Instant at) {
    return new OrderHistoryEntry(
        order.id(), id, type.wireName(), at, null, null, null, Map.of("total", order.total()));
  }

  private static int findIndex(UUID id, List<OrderHistoryEntry> entries) {
    int index = entries.stream().map(OrderHistoryEntry::id).toList().indexOf(id);
    if (index < 0) {
      throw CursorPageRequest.invalidCursor();
    }
    return index;
  }
}
