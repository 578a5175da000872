package dev.doorbuster.push.messaging;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.common.EventData;
import dev.doorbuster.platform.json.Json;
import dev.doorbuster.platform.messaging.consumer.EventHandler;
import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryChannel;
import dev.doorbuster.push.delivery.DeliveryKey;
import dev.doorbuster.push.delivery.DeliveryOrigin;
import dev.doorbuster.push.delivery.DeliveryRepository;
import dev.doorbuster.push.message.PushRequestIdentifier;
import dev.doorbuster.push.message.StaleEventFilter;
import dev.doorbuster.push.webhook.Webhook;
import dev.doorbuster.push.webhook.WebhookDeliverySource;
import dev.doorbuster.push.webhook.WebhookRepository;
import java.time.Instant;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.springframework.stereotype.Component;

/** Enqueues one delivery for each event and each webhook that subscribes to its type. */
@Component
public class WebhookEventHandler implements EventHandler<EventData> {
  private record Payload(String type, Instant timestamp, EventData data) {}

  private final WebhookRepository webhookRepository;
  private final WebhookDeliverySource deliverySource;
  private final DeliveryRepository deliveryRepository;
  private final StaleEventFilter staleEventFilter;
  private final PushRequestIdentifier identifier;

  WebhookEventHandler(
      WebhookRepository webhookRepository,
      WebhookDeliverySource deliverySource,
      DeliveryRepository deliveryRepository,
      StaleEventFilter staleEventFilter,
      PushRequestIdentifier identifier) {
    this.identifier = identifier;
    this.webhookRepository = webhookRepository;
    this.deliverySource = deliverySource;
    this.deliveryRepository = deliveryRepository;
    this.staleEventFilter = staleEventFilter;
  }

  /**
   * Queried for each batch: a cache would miss events that follow the creation of a webhook on
   * another replica. Without webhooks, this query is the only cost of a batch.
   */
  @Override
  public Set<EventType> getEventTypes() {
    var types = EnumSet.noneOf(EventType.class);
    webhookRepository.findAllActive().forEach(webhook -> types.addAll(webhook.getEventTypes()));
    return types;
  }

  @Override
  public void handle(List<Event<EventData>> events) {
    // The filter drops a user's events up to the erasure time, including the erasure event itself.
    var erasures = events.stream().filter(event -> event.type() == EventType.USER_ERASED);
    var currentEvents =
        Stream.concat(staleEventFilter.retainCurrent(events).stream(), erasures)
            .distinct()
            .toList();
    var activeWebhooks = webhookRepository.findAllActive();
    deliverySource.refreshQueues(activeWebhooks);
    for (var webhook : activeWebhooks) {
      var subscribed = currentEvents.stream().filter(webhook.createEventFilter()).toList();
      deliveryRepository.insertAllIfAbsent(
          assignIds(webhook, subscribed).entrySet().stream()
              .map(entry -> createDelivery(webhook, entry.getKey(), entry.getValue()))
              .toList());
    }
  }

  /** A batch is from one topic, and only that of push requests has more than one source. */
  private Map<UUID, Event<EventData>> assignIds(Webhook webhook, List<Event<EventData>> events) {
    Function<Event<EventData>, String> nameOf =
        event ->
            webhook.getId()
                + " "
                + event.type().wireName()
                + " "
                + event.data().key()
                + " "
                + event.id();
    if (events.stream().anyMatch(event -> event.type() == EventType.PUSH_REQUESTED)) {
      return identifier.assignIds(events, nameOf);
    }
    var eventsById = new LinkedHashMap<UUID, Event<EventData>>();
    events.forEach(
        event -> eventsById.putIfAbsent(PushRequestIdentifier.toId(nameOf.apply(event)), event));
    return eventsById;
  }

  private Delivery createDelivery(Webhook webhook, UUID id, Event<?> event) {
    var type = event.type().wireName();
    var key = DeliveryKey.of(id, 0, DeliveryChannel.WEBHOOK);
    // An erasure cancels the user's deliveries, so the user.erased delivery has no userId.
    var userId = event.type() == EventType.USER_ERASED ? null : event.data().userId();
    return new Delivery(
            DeliveryOrigin.WEBHOOK,
            key,
            webhook.getId(),
            DeliveryChannel.WEBHOOK,
            userId,
            staleEventFilter.getEffectiveTime(event))
        .withRequest(event.id(), type)
        .withPayload(Json.MAPPER.writeValueAsString(new Payload(type, event.time(), event.data())));
  }
}
