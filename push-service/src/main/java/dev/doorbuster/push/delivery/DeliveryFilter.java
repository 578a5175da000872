package dev.doorbuster.push.delivery;

import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A null component matches any value, except that a null {@code channel} excludes webhooks. */
record DeliveryFilter(
    @Nullable UUID campaignId,
    @Nullable UUID orderId,
    @Nullable String userId,
    @Nullable DeliveryState state,
    @Nullable DeliveryChannel channel) {}
