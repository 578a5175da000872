package dev.doorbuster.push.campaign.dispatch;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.push.campaign.CampaignDefinition;
import dev.doorbuster.push.campaign.CampaignDefinitionRepository;
import dev.doorbuster.push.campaign.CampaignRepository;
import dev.doorbuster.push.campaign.dispatch.RecipientFilter.Recipient;
import dev.doorbuster.push.channel.ChannelSender;
import dev.doorbuster.push.channel.ChannelSenderRegistry;
import dev.doorbuster.push.consent.UnsubscribeLinkService;
import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryChannel;
import dev.doorbuster.push.delivery.DeliveryState;
import dev.doorbuster.push.dispatch.DeliverySource;
import dev.doorbuster.push.dispatch.RateLimiter;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.push.template.CompiledTemplate;
import dev.doorbuster.push.template.TemplateVariables;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.UUID;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Component;

/** Creates one source per channel, in which each sending campaign is a queue. */
@Component
class CampaignDeliverySourceFactory implements DeliverySource.Factory {
  private static final DeliverySource.Limits INBOX_LIMITS =
      new DeliverySource.Limits(DeliveryChannel.INBOX, 500, 1, OptionalInt.empty(), true);

  private final CampaignJob campaignJob;
  private final CampaignRepository campaigns;
  private final CampaignDefinitionRepository definitions;
  private final RecipientFilter recipientFilter;
  private final CampaignAddressRepository addresses;
  private final ChannelSenderRegistry senders;
  private final UnsubscribeLinkService links;
  private final Clock clock;

  CampaignDeliverySourceFactory(
      CampaignJob campaignJob,
      CampaignRepository campaigns,
      CampaignDefinitionRepository definitions,
      RecipientFilter recipientFilter,
      CampaignAddressRepository addresses,
      ChannelSenderRegistry senders,
      UnsubscribeLinkService links,
      Clock clock) {
    this.campaignJob = campaignJob;
    this.campaigns = campaigns;
    this.definitions = definitions;
    this.recipientFilter = recipientFilter;
    this.addresses = addresses;
    this.senders = senders;
    this.links = links;
    this.clock = clock;
  }

  @Override
  public List<DeliverySource> createSources() {
    var sources = new ArrayList<DeliverySource>();
    sources.add(new CampaignDeliverySource(Channel.INBOX, null));
    senders
        .getAll()
        .forEach(sender -> sources.add(new CampaignDeliverySource(sender.getChannel(), sender)));
    return sources;
  }

  /** {@code sender} is null for the inbox, whose messages are delivered during the claim. */
  private final class CampaignDeliverySource implements DeliverySource {
    private final Channel channel;
    private final @Nullable ChannelSender sender;

    CampaignDeliverySource(Channel channel, @Nullable ChannelSender sender) {
      this.channel = channel;
      this.sender = sender;
    }

    @Override
    public List<UUID> getQueueIds() {
      return campaignJob.getQueueIds(channel);
    }

    @Override
    public Limits getLimits() {
      return sender == null ? INBOX_LIMITS : sender.getLimits(true);
    }

    @Override
    public List<PreparedSend> prepareSends(UUID queueId, List<Delivery> due) {
      var campaign = campaigns.getByIdForUpdate(queueId);
      var definition = definitions.getByCampaignId(queueId);
      var now = clock.instant();
      if (!campaign.canSend() || definition.isExpiredAt(now)) {
        return List.of();
      }
      if (definition.ratePerSecond() == null) {
        return preparePermitted(queueId, definition, due);
      }
      var rateLimiter =
          RateLimiter.restore(definition.ratePerSecond(), campaign.getNextPermitAt(), now);
      var permitted = due.subList(0, Math.min(due.size(), rateLimiter.getAvailablePermits(now)));
      var sends = preparePermitted(queueId, definition, permitted);
      long deliveredCount =
          permitted.stream().filter(d -> d.getState() == DeliveryState.DELIVERED).count();
      campaign.setNextPermitAt(rateLimiter.getNextPermitAt(sends.size() + (int) deliveredCount));
      return sends;
    }

    private List<PreparedSend> preparePermitted(
        UUID campaignId, CampaignDefinition definition, List<Delivery> due) {
      if (sender == null) {
        recipientFilter.deliverToInbox(definition, due);
        return List.of();
      }
      var eligible = recipientFilter.filterRecipients(definition, due);
      var suppressionReasons =
          sender.loadSuppressionReasons(eligible.stream().map(Recipient::contact).toList());
      var reachable = new ArrayList<Recipient>();
      for (var each : eligible) {
        suppressionReasons
            .apply(each.contact())
            .ifPresentOrElse(each.delivery()::suppress, () -> reachable.add(each));
      }
      var template = definitions.compileTemplate(definition);
      var variables = TemplateVariables.of(definition.variables());

      return addresses.reserveAddresses(campaignId, channel, reachable).stream()
          .map(recipient ->
              new PreparedSend(
                  recipient.delivery(), () -> renderAndSend(recipient, template, variables)))
          .toList();
    }

    private SendResult renderAndSend(
        Recipient recipient, CompiledTemplate template, TemplateVariables variables) {
      var link = channel == Channel.EMAIL ? links.createLink(recipient.contact()) : null;
      return template
          .render(channel, recipient.contact(), variables, link)
          .map(message ->
              Objects.requireNonNull(sender)
                  .send(recipient.delivery().getKey(), recipient.contact(), message))
          .orElseGet(() -> new SendResult.InvalidMessage(CompiledTemplate.MESSAGE_TOO_LONG));
    }
  }
}
