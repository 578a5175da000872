package dev.doorbuster.distribution.messaging;

import dev.doorbuster.distribution.shipment.Shipment;
import dev.doorbuster.distribution.shipment.ShipmentRepository;
import dev.doorbuster.distribution.shipment.ShipmentService;
import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.order.OrderSnapshot;
import dev.doorbuster.events.order.OrderState;
import dev.doorbuster.platform.erasure.ErasedUserRepository;
import dev.doorbuster.platform.messaging.consumer.EventHandler;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.springframework.stereotype.Component;

/**
 * Creates one shipment for each paid order that has an address, and applies cancellation requests.
 * A cancellation that arrives before the payment event creates the shipment as CANCELLED, so the
 * later event finds it and queues nothing. No event overwrites an existing shipment's details,
 * which this service owns. A republished order has missed its shipment's events, so an existing
 * shipment is republished in response.
 */
@Component
class OrderEventHandler implements EventHandler<OrderSnapshot> {

  private static final Set<EventType> TYPES =
      Set.of(EventType.ORDER_PAID, EventType.ORDER_UPDATED, EventType.ORDER_CANCELLING);

  private final ShipmentRepository shipmentRepository;
  private final ShipmentService shipmentService;
  private final ErasedUserRepository erasedUserRepository;
  private final Clock clock;

  OrderEventHandler(
      ShipmentRepository shipmentRepository,
      ShipmentService shipmentService,
      ErasedUserRepository erasedUserRepository,
      Clock clock) {
    this.shipmentRepository = shipmentRepository;
    this.shipmentService = shipmentService;
    this.erasedUserRepository = erasedUserRepository;
    this.clock = clock;
  }

  @Override
  public Set<EventType> getEventTypes() {
    return TYPES;
  }

  @Override
  public void handle(List<Event<OrderSnapshot>> events) {
    var latestByOrderId = new LinkedHashMap<UUID, Event<OrderSnapshot>>();
    var republishedOrderIds = new HashSet<UUID>();
    for (var event : events) {
      var order = event.data();
      if (requiresShipment(order)) {
        if (Boolean.TRUE.equals(order.republished())) {
          republishedOrderIds.add(order.id());
        }
        latestByOrderId.merge(
            order.id(), event, (a, b) -> a.data().version() > b.data().version() ? a : b);
      }
    }
    if (latestByOrderId.isEmpty()) {
      return;
    }
    var cancelRequests = new HashMap<UUID, Integer>();
    var republishIds = new ArrayList<UUID>();
    for (var existing :
        shipmentRepository.findIdsByOrderIds(List.copyOf(latestByOrderId.keySet()))) {
      if (republishedOrderIds.contains(existing.orderId())) {
        republishIds.add(existing.shipmentId());
      }
      var event = latestByOrderId.remove(existing.orderId());
      if (event != null && isCancelling(event.data())) {
        cancelRequests.put(existing.shipmentId(), event.data().cancelRequests());
      }
    }
    shipmentService.updateEach(
        cancelRequests.keySet(),
        shipment -> shipment.applyCancelRequest(cancelRequests.getOrDefault(shipment.getId(), 0)));
    if (!republishIds.isEmpty()) {
      shipmentService.updateEach(republishIds, Shipment::republishState);
    }
    if (!latestByOrderId.isEmpty()) {
      // A batch is grouped by partition, but the queue must be in order of payment.
      createShipments(
          latestByOrderId.values().stream().sorted(Comparator.comparing(Event::time)).toList());
    }
  }

  private void createShipments(List<Event<OrderSnapshot>> events) {
    var erased = erasedUserRepository.loadErasedEventFilter(events);
    shipmentService.insertAll(
        events.stream().map(event -> createShipment(event.data(), erased.test(event))).toList());
  }

  private Shipment createShipment(OrderSnapshot order, boolean erased) {
    var shipment = new Shipment(order, clock.instant());
    if (isCancelling(order)) {
      shipment.applyCancelRequest(order.cancelRequests());
    }
    if (erased) {
      shipment.erasePersonalData();
    }
    return shipment;
  }

  private static boolean requiresShipment(OrderSnapshot order) {
    return order.shipTo() != null
        && !Boolean.FALSE.equals(order.requiresShipping())
        && (order.state() == OrderState.PAID || isCancelling(order));
  }

  private static boolean isCancelling(OrderSnapshot order) {
    return order.state() == OrderState.CANCELLING;
  }
}
