package dev.doorbuster.push.campaign.management;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.doorbuster.events.push.Channel;
import dev.doorbuster.events.push.MessageContent;
import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.web.UserIds;
import dev.doorbuster.push.campaign.CampaignDefinition;
import dev.doorbuster.push.campaign.QuietHours;
import dev.doorbuster.push.campaign.SaleAudience;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The request body that creates a campaign. */
record CampaignRequest(
    String name,
    Channel channel,
    @Nullable String template,
    @Nullable MessageContent content,
    AudienceRequest audience,
    @Nullable Map<String, Object> variables,
    @Nullable Instant sendAt,
    @Nullable Instant expiresAt,
    @Nullable Integer ratePerSecond,
    @Nullable QuietHours quietHours,
    CampaignDefinition.@Nullable OnUnknown onUnknown) {

  CampaignRequest {
    Validation.requireText("name", name, 200);
    Validation.requirePresent("channel", channel);
    Validation.requirePresent("audience", audience);
    if ((template == null) == (content == null)) {
      throw new InvalidFieldException("template", "or content is required, and not both");
    }
    if (sendAt != null && expiresAt != null && !expiresAt.isAfter(sendAt)) {
      throw new InvalidFieldException("expiresAt", "must be after sendAt");
    }
    if (ratePerSecond != null) {
      Validation.requireRange("ratePerSecond", ratePerSecond, 1, 1_000_000);
    }
    // The 80 MB body limit is meant for audience.userIds only.
    if (String.valueOf(variables).length() > 1 << 20) {
      throw ApiException.tooLarge("variables is larger than 1 MB");
    }
  }

  record AudienceRequest(
      @Nullable Boolean all,
      @Nullable String tag,
      @Nullable UserIds userIds,
      @Nullable Map<String, Object> segment,
      // Omitted if null, as in the stored hashes of idempotent requests.
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable SaleAudience sale) {
    AudienceRequest {
      if (Stream.of(all, tag, userIds, segment, sale).filter(Objects::nonNull).count() != 1) {
        throw new InvalidFieldException(
            "", "must have exactly one of all, tag, userIds, segment and sale");
      }
      if (Boolean.FALSE.equals(all)) {
        throw new InvalidFieldException("all", "must be true");
      }
      tag = tag == null ? null : Validation.requireText("tag", tag, 64).strip();
      Validation.requireMaxLength("segment", String.valueOf(segment), 100_000);
    }
  }
}
