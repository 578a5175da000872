package dev.doorbuster.push.webhook;

import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryChannel;
import dev.doorbuster.push.delivery.DeliveryKey;
import dev.doorbuster.push.dispatch.DeliverySource;
import dev.doorbuster.push.provider.SendResult;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.stereotype.Component;

/** One queue per webhook, each with a share of the request slots so that none blocks another. */
@Component
public class WebhookDeliverySource implements DeliverySource, DeliverySource.Factory {
  private static final int MAX_IN_FLIGHT = 24;
  private static final int MIN_SLOTS_PER_QUEUE = 4;

  /** A prepared send never runs if its claim is rolled back, so its reservation must expire. */
  private static final Duration RESERVATION_TIMEOUT = Duration.ofSeconds(2);

  private record Reservation(UUID queueId, Instant expiresAt) {}

  private final Map<DeliveryKey, Reservation> reservations = new ConcurrentHashMap<>();
  private final WebhookRepository repository;
  private final WebhookQueueRepository queues;
  private final WebhookClient client;
  private final Clock clock;

  /** Can be one second stale, which delays a delivery but does not lose or misroute it. */
  private volatile List<UUID> activeQueueIds = List.of();

  WebhookDeliverySource(
      WebhookRepository repository,
      WebhookQueueRepository queues,
      WebhookClient client,
      Clock clock) {
    this.repository = repository;
    this.queues = queues;
    this.client = client;
    this.clock = clock;
  }

  public void refreshQueues(List<Webhook> webhooks) {
    activeQueueIds = webhooks.stream().filter(Webhook::isActive).map(Webhook::getId).toList();
  }

  @Override
  public List<DeliverySource> createSources() {
    return List.of(this);
  }

  @Override
  public Limits getLimits() {
    return new Limits(
        DeliveryChannel.WEBHOOK, MAX_IN_FLIGHT, MAX_IN_FLIGHT, OptionalInt.empty(), false);
  }

  @Override
  public List<UUID> getQueueIds() {
    var now = clock.instant();
    reservations.values().removeIf(reservation -> reservation.expiresAt().isBefore(now));
    if (activeQueueIds.isEmpty()) {
      return List.of();
    }
    return queues.findDueQueueIds(now).stream()
        .filter(queueId -> countFreeSlots(queueId) > 0)
        .toList();
  }

  @Override
  public List<PreparedSend> prepareSends(UUID queueId, List<Delivery> due) {
    return repository.findById(queueId).filter(Webhook::isActive).stream()
        .flatMap(webhook ->
            due.stream()
                .limit(countFreeSlots(queueId))
                .map(delivery -> prepareSend(webhook, delivery)))
        .toList();
  }

  private PreparedSend prepareSend(Webhook webhook, Delivery delivery) {
    var payload = Objects.requireNonNull(delivery.getPayload());
    var expiresAt = clock.instant().plus(RESERVATION_TIMEOUT);
    reservations.put(delivery.getKey(), new Reservation(webhook.getId(), expiresAt));
    return new PreparedSend(delivery, () -> send(webhook, delivery.getKey(), payload));
  }

  private SendResult send(Webhook webhook, DeliveryKey key, String payload) {
    reservations.put(key, new Reservation(webhook.getId(), Instant.MAX));
    try {
      return client.send(webhook, key.toString(), payload);
    } finally {
      reservations.remove(key);
    }
  }

  private long countFreeSlots(UUID queueId) {
    int slots = Math.max(MIN_SLOTS_PER_QUEUE, MAX_IN_FLIGHT / Math.max(1, activeQueueIds.size()));
    long used =
        reservations.values().stream().map(Reservation::queueId).filter(queueId::equals).count();
    return Math.max(0, slots - used);
  }
}
