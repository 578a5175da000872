package dev.doorbuster.events.push;

import dev.doorbuster.events.common.EventData;
import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.events.validation.Validation;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Requests one message to one user, from a stored template or from inline content.
 *
 * @param expiresAt when deliveries that are still pending are cancelled
 */
public record PushRequest(
    String userId,
    List<Channel> channels,
    @Nullable String template,
    @Nullable MessageContent content,
    @Nullable Map<String, Object> variables,
    @Nullable Instant expiresAt)
    implements EventData {

  public PushRequest {
    Validation.requireId("userId", userId);
    channels = Validation.requireList("channels", channels, 1, 16).stream().distinct().toList();
    if ((template == null) == (content == null)) {
      throw new InvalidFieldException("template", "or content is required, and not both");
    }
  }

  @Override
  public String key() {
    return userId;
  }
}
