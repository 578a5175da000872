package dev.doorbuster.push.campaign.management;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.push.campaign.CampaignDefinition;
import dev.doorbuster.push.campaign.CampaignDefinitionRepository;
import dev.doorbuster.push.channel.ChannelSenderRegistry;
import org.springframework.stereotype.Component;

/** Rejects a campaign that its channel cannot send, or whose e-mail would be unusable. */
@Component
class CampaignValidator {

  private final ChannelSenderRegistry senders;
  private final CampaignDefinitionRepository definitions;
  private final MailSettingsValidator mailSettings;

  CampaignValidator(
      ChannelSenderRegistry senders,
      CampaignDefinitionRepository definitions,
      MailSettingsValidator mailSettings) {
    this.senders = senders;
    this.definitions = definitions;
    this.mailSettings = mailSettings;
  }

  void requireSendable(CampaignDefinition definition) {
    senders.requireSendable(definition.channel(), definitions.compileTemplate(definition));
    if (definition.channel() == Channel.EMAIL) {
      mailSettings.requireProductionSettings();
    }
  }
}
