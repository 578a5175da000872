package dev.doorbuster.push.campaign.management;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.push.TestCampaign;
import dev.doorbuster.push.campaign.CampaignDefinition;
import dev.doorbuster.push.campaign.CampaignDefinitionRepository;
import dev.doorbuster.push.channel.ChannelSenderRegistry;
import dev.doorbuster.push.config.PublicUrlProperties;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CampaignValidatorTest {

  @ParameterizedTest
  @CsvSource({
    "smtp.shop.example, http://127.0.0.1:8084, hello@shop.example, DOORBUSTER_PUBLIC_URL",
    "smtp.shop.example, http://[::1]:8084, hello@shop.example, DOORBUSTER_PUBLIC_URL",
    "smtp.shop.example, https://push.shop.example, Doorbuster <doorbuster@localhost>, DOORBUSTER_MAIL_FROM",
    "smtp.shop.example, https://push.shop.example, Shop <hello@shop.example>,",
    "127.0.0.1, http://127.0.0.1:8084, Doorbuster <doorbuster@localhost>,",
    "mail, http://127.0.0.1:8084, Doorbuster <doorbuster@localhost>,"
  })
  void emailCampaignOnRemoteServerIsRejectedNamingDefaultSetting(
      String host, String publicUrl, String sender, String setting) {
    var validator =
        new CampaignValidator(
            SERVICE.getBean(ChannelSenderRegistry.class),
            SERVICE.getBean(CampaignDefinitionRepository.class),
            new MailSettingsValidator(host, "mail", sender, new PublicUrlProperties(publicUrl)));

    validator.requireSendable(createDefinition("inbox"));
    var definition = createDefinition("email");
    var failure = catchThrowable(() -> validator.requireSendable(definition));

    if (setting == null) {
      assertThat(failure).isNull();
    } else {
      assertThat(failure).isInstanceOf(ApiException.class).hasMessageContaining(setting);
    }
  }

  private static CampaignDefinition createDefinition(String channel) {
    var draft = TestCampaign.createDraft(channel, Map.of("tag", "nobody"), Map.of());
    return SERVICE
        .getBean(CampaignDefinitionRepository.class)
        .getByCampaignId(UUID.fromString(draft.id()));
  }
}
