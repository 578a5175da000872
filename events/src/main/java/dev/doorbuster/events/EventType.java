package dev.doorbuster.events;

import static java.util.function.Function.identity;
import static java.util.stream.Collectors.toUnmodifiableMap;

import dev.doorbuster.events.common.EventData;
import dev.doorbuster.events.order.OrderSnapshot;
import dev.doorbuster.events.push.CampaignEnded;
import dev.doorbuster.events.push.DeliveryResult;
import dev.doorbuster.events.push.PushRequest;
import dev.doorbuster.events.sale.EntryResult;
import dev.doorbuster.events.sale.SaleWon;
import dev.doorbuster.events.shipment.ShipmentSnapshot;
import dev.doorbuster.events.user.UserErased;
import dev.doorbuster.events.user.UserSignedIn;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Every kind of event, with its topic and its data. {@code ORDER_PAID} is {@code order.paid}. */
public enum EventType {
  SALE_WON(Topic.SALES, SaleWon.class),
  ENTRY_WAITLISTED(Topic.ENTRIES, EntryResult.class),
  ENTRY_LOST(Topic.ENTRIES, EntryResult.class),

  /** An order's first event. {@link #ORDER_PAID} follows if it is created as paid. */
  ORDER_CREATED(Topic.ORDERS, OrderSnapshot.class),
  ORDER_PAID(Topic.ORDERS, OrderSnapshot.class),
  /** Any other change: the address, the deadline, a ledger entry or a rejected cancellation. */
  ORDER_UPDATED(Topic.ORDERS, OrderSnapshot.class),
  ORDER_EXPIRED(Topic.ORDERS, OrderSnapshot.class),
  ORDER_CANCELLING(Topic.ORDERS, OrderSnapshot.class),
  ORDER_CANCELLED(Topic.ORDERS, OrderSnapshot.class),
  ORDER_SHIPPED(Topic.ORDERS, OrderSnapshot.class),
  ORDER_DELIVERED(Topic.ORDERS, OrderSnapshot.class),
  ORDER_RETURNED(Topic.ORDERS, OrderSnapshot.class),
  USER_ERASED(Topic.ORDERS, UserErased.class),

  SHIPMENT_CREATED(Topic.SHIPMENTS, ShipmentSnapshot.class),
  SHIPMENT_CLAIMED(Topic.SHIPMENTS, ShipmentSnapshot.class),
  /** Any other change: the address, the label, a tracking event or a released claim. */
  SHIPMENT_UPDATED(Topic.SHIPMENTS, ShipmentSnapshot.class),
  SHIPMENT_CANCEL_REFUSED(Topic.SHIPMENTS, ShipmentSnapshot.class),
  SHIPMENT_CANCELLED(Topic.SHIPMENTS, ShipmentSnapshot.class),
  SHIPMENT_REJECTED(Topic.SHIPMENTS, ShipmentSnapshot.class),
  SHIPMENT_DISPATCHED(Topic.SHIPMENTS, ShipmentSnapshot.class),
  SHIPMENT_DELIVERED(Topic.SHIPMENTS, ShipmentSnapshot.class),
  SHIPMENT_RETURNED(Topic.SHIPMENTS, ShipmentSnapshot.class),

  PUSH_REQUESTED(Topic.PUSH_REQUESTS, PushRequest.class),
  PUSH_SETTLED(Topic.PUSH, DeliveryResult.class),
  CAMPAIGN_ENDED(Topic.PUSH, CampaignEnded.class),

  USER_SIGNED_IN(Topic.SIGN_INS, UserSignedIn.class);

  private static final Map<String, EventType> BY_WIRE_NAME =
      Arrays.stream(values()).collect(toUnmodifiableMap(EventType::wireName, identity()));

  private final String wireName = name().toLowerCase(Locale.ROOT).replaceFirst("_", ".");
  private final Topic topic;
  private final Class<? extends EventData> dataType;

  EventType(Topic topic, Class<? extends EventData> dataType) {
    this.topic = topic;
    this.dataType = dataType;
  }

  public static Optional<EventType> findByWireName(String wireName) {
    return Optional.ofNullable(BY_WIRE_NAME.get(wireName));
  }

  /** The types whose data is of this class. */
  public static Set<EventType> findByDataType(Class<? extends EventData> data) {
    var types = EnumSet.allOf(EventType.class);
    types.removeIf(type -> type.dataType != data);
    return types;
  }

  public String wireName() {
    return wireName;
  }

  public Topic topic() {
    return topic;
  }

  public Class<? extends EventData> dataType() {
    return dataType;
  }
}
