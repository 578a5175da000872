package dev.doorbuster.order.messaging;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.sale.SaleWon;
import dev.doorbuster.order.domain.Order;
import dev.doorbuster.order.domain.OrderNumberGenerator;
import dev.doorbuster.order.domain.OrderRepository;
import dev.doorbuster.order.domain.OrderService;
import dev.doorbuster.order.domain.OrderTerms;
import dev.doorbuster.platform.erasure.ErasedUserRepository;
import dev.doorbuster.platform.messaging.consumer.EventHandler;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;

/**
 * Creates one order for each win. The event carries the order's id, which identifies a duplicate.
 *
 * <p>A redelivered event predates its order, and is ignored. A newer one means that seckill has
 * missed the order's events, so the order's state is republished.
 */
@Component
class SaleWonEventHandler implements EventHandler<SaleWon> {
  private final OrderService orderService;
  private final OrderRepository orderRepository;
  private final ErasedUserRepository erasedUserRepository;
  private final Clock clock;

  SaleWonEventHandler(
      OrderService orderService,
      OrderRepository orderRepository,
      ErasedUserRepository erasedUserRepository,
      Clock clock) {
    this.orderService = orderService;
    this.orderRepository = orderRepository;
    this.erasedUserRepository = erasedUserRepository;
    this.clock = clock;
  }

  @Override
  public Set<EventType> getEventTypes() {
    return Set.of(EventType.SALE_WON);
  }

  @Override
  public void handle(List<Event<SaleWon>> events) {
    var ids = events.stream().map(event -> event.data().orderId()).toList();
    var creationTimes = new HashMap<UUID, Instant>();
    orderRepository.findCreations(ids).forEach(row -> creationTimes.put(row.id(), row.createdAt()));
    var isErased = erasedUserRepository.loadErasedEventFilter(events);
    var numberGenerator = new OrderNumberGenerator(clock.instant());
    var newOrders = new LinkedHashMap<UUID, Order>();
    var republishIds = new HashSet<UUID>();
    for (var event : events) {
      var id = event.data().orderId();
      var createdAt = creationTimes.get(id);
      if (createdAt == null) {
        newOrders.computeIfAbsent(
            id,
            _ -> createOrder(event.data(), numberGenerator.generateNumber(), isErased.test(event)));
      } else if (event.time().isAfter(createdAt)) {
        republishIds.add(id);
      }
    }
    orderService.insertAll(List.copyOf(newOrders.values()));
    orderService.updateEach(republishIds, Order::republishState);
  }

  private Order createOrder(SaleWon win, String number, boolean erased) {
    var items = List.of(win.item());
    long total = OrderTerms.calculateTotal(items, win.charges());
    var terms =
        new OrderTerms(
            win.userId(),
            items,
            win.charges(),
            total,
            win.currency(),
            null,
            win.saleId(),
            !Boolean.FALSE.equals(win.requiresShipping()),
            Boolean.TRUE.equals(win.addressLocked()));
    var window = Duration.ofSeconds(win.paymentWindowSeconds());
    var order =
        new Order(
            win.orderId(), number, terms, erased ? null : win.shipTo(), clock.instant(), window);
    order.markPaidIfFree();
    return order;
  }
}
