package dev.doorbuster.push.campaign.management;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.events.push.MessageContent;
import dev.doorbuster.push.campaign.Campaign;
import dev.doorbuster.push.campaign.CampaignDefinition;
import dev.doorbuster.push.campaign.CampaignState;
import dev.doorbuster.push.campaign.QuietHours;
import java.time.Instant;
import java.util.Map;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * A campaign in the API. Lists omit {@code content} and {@code variables}.
 *
 * @param reason why it is waiting, or was paused or ended automatically
 * @param total 0 until the audience is resolved
 */
record CampaignResponse(
    UUID id,
    String name,
    Channel channel,
    CampaignState state,
    @Nullable String reason,
    long total,
    Map<String, Long> counts,
    CampaignDefinition.Audience audience,
    @Nullable String template,
    @Nullable MessageContent content,
    @Nullable Map<String, Object> variables,
    @Nullable Instant sendAt,
    @Nullable Instant expiresAt,
    @Nullable Integer ratePerSecond,
    @Nullable QuietHours quietHours,
    CampaignDefinition.OnUnknown onUnknown,
    Instant createdAt,
    @Nullable Instant startedAt,
    @Nullable Instant endedAt) {

  static CampaignResponse from(
      Campaign campaign, CampaignDefinition definition, boolean includeContent) {
    return new CampaignResponse(
        campaign.getId(),
        definition.name(),
        definition.channel(),
        campaign.getState(),
        campaign.getReason(),
        campaign.getTotal(),
        campaign.getCounts().byState(),
        definition.audience(),
        definition.template(),
        includeContent ? definition.content() : null,
        includeContent ? definition.variables() : null,
        definition.sendAt(),
        definition.expiresAt(),
        definition.ratePerSecond(),
        definition.quietHours(),
        definition.onUnknown(),
        campaign.getCreatedAt(),
        campaign.getStartedAt(),
        campaign.getEndedAt());
  }
}
