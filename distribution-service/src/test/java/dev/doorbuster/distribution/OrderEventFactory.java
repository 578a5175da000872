package dev.doorbuster.distribution;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.common.LineItem;
import dev.doorbuster.events.common.ShippingAddress;
import dev.doorbuster.events.order.OrderSnapshot;
import dev.doorbuster.events.order.OrderState;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.testkit.TestEvents;
import java.time.Instant;
import java.util.List;
import java.util.UUID;

/** Creates the events that order-service would publish for one order. */
record OrderEventFactory(UUID id, String userId, ShippingAddress shipTo, Instant createdAt) {

  static OrderEventFactory forRandomUser() {
    return forUser("buyer-" + UUID.randomUUID());
  }

  static OrderEventFactory forUser(String userId) {
    return new OrderEventFactory(
        Uuids.generate(), userId, createAddress("1 Mill Lane"), Instant.now());
  }

  static ShippingAddress createAddress(String street) {
    return new ShippingAddress("Ann Lee", "+447700900123", street, "Leeds", null, "LS1 4AP", "GB");
  }

  OrderEventFactory withAddress(ShippingAddress other) {
    return new OrderEventFactory(id, userId, other, createdAt);
  }

  Event<OrderSnapshot> createPaidEvent() {
    return createEvent(EventType.ORDER_PAID, OrderState.PAID, 1, 0);
  }

  Event<OrderSnapshot> createCancellingEvent(int request) {
    return createEvent(EventType.ORDER_CANCELLING, OrderState.CANCELLING, 10L * request, request);
  }

  Event<OrderSnapshot> createEvent(
      EventType type, OrderState state, long version, int cancelRequests) {
    return createEvent(type, state, version, cancelRequests, null, null);
  }

  Event<OrderSnapshot> createRepublishedEvent() {
    return createEvent(EventType.ORDER_UPDATED, OrderState.PAID, 1, 0, true, true);
  }

  Event<OrderSnapshot> createPaidEventWithoutShipping() {
    return createEvent(EventType.ORDER_PAID, OrderState.PAID, 1, 0, false, false);
  }

  private Event<OrderSnapshot> createEvent(
      EventType type,
      OrderState state,
      long version,
      int cancelRequests,
      Boolean requiresShipping,
      Boolean republished) {
    var items = List.of(new LineItem("mug", 2, 900L, "Mug"), new LineItem("tea", 1, 400L, null));
    return TestEvents.createEvent(
        type,
        new OrderSnapshot(
            id,
            version,
            userId,
            state,
            items,
            List.of(),
            2200,
            "GBP",
            "W-1001",
            shipTo,
            null,
            createdAt,
            createdAt.plusSeconds(900),
            createdAt,
            0,
            cancelRequests,
            false,
            null,
            null,
            null,
            null,
            null,
            null,
            requiresShipping,
            republished));
  }
}
