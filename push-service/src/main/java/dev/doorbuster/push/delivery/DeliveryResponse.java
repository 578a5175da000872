package dev.doorbuster.push.delivery;

import java.time.Instant;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A delivery in the API, without its content.
 *
 * @param at when it was queued
 * @param settledAt when it reached its terminal state
 */
public record DeliveryResponse(
    String id,
    @Nullable String userId,
    DeliveryChannel channel,
    DeliveryState state,
    @Nullable String reason,
    Instant at,
    int attempts,
    @Nullable UUID campaignId,
    @Nullable UUID orderId,
    @Nullable String messageId,
    @Nullable String template,
    @Nullable String providerId,
    @Nullable Instant settledAt,
    @Nullable Instant expiresAt) {

  static DeliveryResponse from(Delivery delivery) {
    boolean isCampaign = delivery.origin == DeliveryOrigin.CAMPAIGN;
    return new DeliveryResponse(
        delivery.key.toString(),
        delivery.userId,
        delivery.channel,
        delivery.state,
        delivery.reason,
        delivery.timestamp,
        delivery.attempt,
        isCampaign ? delivery.key.sourceId() : null,
        delivery.origin == DeliveryOrigin.ORDER ? delivery.key.sourceId() : null,
        isCampaign ? null : delivery.getMessageId(),
        delivery.template,
        delivery.providerId,
        getSettledAt(delivery),
        delivery.expiresAt);
  }

  /** A delivery that is inserted in a terminal state stores no separate time. */
  private static @Nullable Instant getSettledAt(Delivery delivery) {
    if (delivery.state.isOpen()) {
      return null;
    }
    return delivery.settledAt == null && delivery.attempt == 0
        ? delivery.timestamp
        : delivery.settledAt;
  }
}
