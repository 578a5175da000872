package dev.doorbuster.push.campaign;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import dev.doorbuster.events.push.Channel;
import dev.doorbuster.events.push.MessageContent;
import java.time.Instant;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A campaign's content, audience and schedule, stored as JSON. It is immutable and holds a copy of
 * the template's content, so the preview matches what is sent.
 */
public record CampaignDefinition(
    String name,
    Channel channel,
    @Nullable String template,
    MessageContent content,
    @Nullable String templateCode,
    Map<String, Object> variables,
    Audience audience,
    @Nullable Instant sendAt,
    @Nullable Instant expiresAt,
    @Nullable Integer ratePerSecond,
    @Nullable QuietHours quietHours,
    OnUnknown onUnknown) {

  public enum OnUnknown {
    RESEND,
    HOLD
  }

  /**
   * Exactly one component is set.
   *
   * @param listed the number of distinct user ids in the request, which are stored separately
   */
  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Audience(
      @Nullable Boolean all,
      @Nullable String tag,
      @Nullable Integer listed,
      @Nullable Map<String, Object> segment,
      @Nullable SaleAudience sale) {
    /** Whether another service lists the members. */
    @JsonIgnore
    public boolean isRemote() {
      return segment != null || sale != null;
    }
  }

  @JsonIgnore
  public boolean isBroadcast() {
    return channel == Channel.INBOX && audience.all != null;
  }

  public boolean resendsUnknown() {
    return onUnknown == OnUnknown.RESEND;
  }

  public boolean isExpiredAt(Instant now) {
    return expiresAt != null && !expiresAt.isAfter(now);
  }
}
