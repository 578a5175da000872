package dev.doorbuster.push.campaign.management;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.SMS;
import static dev.doorbuster.push.PushTestFixture.createContact;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.push.TestCampaign;
import dev.doorbuster.push.campaign.CampaignDefinitionRepository;
import dev.doorbuster.push.campaign.CampaignUpdateService;
import dev.doorbuster.push.campaign.dispatch.CampaignJob;
import dev.doorbuster.push.channel.DeliveryRequeueService;
import dev.doorbuster.push.delivery.DeliveryRepository;
import dev.doorbuster.push.provider.SendResult;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.Test;

class CampaignRetryServiceTest {
  @Test
  void failedDeliveryWhoseRetryEndsUnknownIsRequeuedOnce() {
    var user = createContact();
    SMS.stubResults(
        user,
        new SendResult.InvalidRecipient("no route", false),
        new SendResult.Unknown("timeout"));
    var campaign = TestCampaign.start("sms", List.of(user), Map.of("onUnknown", "hold"));
    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("failed", 1));
    // Each chunk is sent before the next is selected, as in a large campaign.
    var retryService =
        new CampaignRetryService(
            SERVICE.getBean(CampaignUpdateService.class),
            SERVICE.getBean(CampaignDefinitionRepository.class),
            SERVICE.getBean(DeliveryRepository.class),
            SERVICE.getBean(DeliveryRequeueService.class),
            SERVICE.getBean(CampaignJob.class),
            Clock.systemUTC()) {
          @Override
          public int requeueDeliveries(UUID campaignId, List<Long> deliveryIds) {
            int requeuedCount = super.requeueDeliveries(campaignId, deliveryIds);
            campaign.awaitFinalCounts();
            return requeuedCount;
          }
        };

    retryService.retryCampaign(UUID.fromString(campaign.id()));

    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("unknown", 1));
    assertThat(SMS.getMessagesTo(user)).hasSize(2);
  }
}
