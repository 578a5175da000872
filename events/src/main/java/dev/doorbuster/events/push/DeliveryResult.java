package dev.doorbuster.events.push;

import dev.doorbuster.events.common.EventData;
import dev.doorbuster.events.validation.Validation;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * The result of a single message or an order notification on one channel.
 *
 * @param requestId the id of the event that requested the message
 * @param state a delivery state, such as {@code delivered} or {@code suppressed}
 */
public record DeliveryResult(
    String messageId,
    @Nullable String requestId,
    String userId,
    @Nullable UUID orderId,
    @Nullable String template,
    Channel channel,
    String state,
    @Nullable String reason)
    implements EventData {

  public DeliveryResult {
    Validation.requirePresent("messageId", messageId);
    Validation.requireId("userId", userId);
    Validation.requirePresent("channel", channel);
    Validation.requireText("state", state, 20);
  }

  @Override
  public String key() {
    return userId;
  }
}
