package dev.doorbuster.push.campaign;

import static dev.doorbuster.push.PushTestFixture.SMS;
import static dev.doorbuster.push.PushTestFixture.createContacts;
import static dev.doorbuster.push.PushTestFixture.extractStrings;
import static dev.doorbuster.push.PushTestFixture.setConsent;
import static dev.doorbuster.push.PushTestFixture.uniqueName;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.push.ScriptedSmsProvider;
import dev.doorbuster.push.TestCampaign;
import dev.doorbuster.push.provider.SendResult;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CampaignAccountingTest {
  private static final List<SendResult> FAULTS =
      List.of(
          SendResult.Retry.forRecipient("busy"),
          new SendResult.Unknown("timeout"),
          new SendResult.InvalidRecipient("no route", false),
          new SendResult.InvalidMessage("refused"));

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4})
  void randomFaultsAndOperatorActionsCountEachRecipientOnce(long seed) {
    var random = new Random(seed);
    var users = createContacts(uniqueName("tag"), 50);
    var faults = new HashMap<String, Integer>();
    for (var user : users) {
      var template =
          Stream.generate(() -> FAULTS.get(random.nextInt(FAULTS.size())))
              .limit(random.nextInt(3))
              .toArray(SendResult[]::new);
      SMS.stubResults(user, template);
      faults.put(user, template.length);
    }
    var onUnknown = Map.of("onUnknown", random.nextBoolean() ? "hold" : "resend");
    var campaign = TestCampaign.start("sms", users, onUnknown);
    waitUntil(() -> assertThat(SMS.getMessagesTo(users.getFirst())).isNotEmpty());

    for (int step = 0; step < 20; step++) {
      switch (random.nextInt(4)) {
        case 0 -> assertThat(campaign.postAction("pause").getStatus()).isIn(200, 409);
        case 1 -> assertThat(campaign.postAction("resume").getStatus()).isIn(200, 409);
        case 2 -> campaign.performAction("retry");
        default -> setConsent(users.get(random.nextInt(users.size())), "sms", false);
      }
      campaign.fetchCampaign();
    }
    assertThat(campaign.postAction(seed % 2 == 0 ? "cancel" : "resume").getStatus()).isIn(200, 409);

    assertThat(campaign.awaitFinalCounts()).doesNotContainKeys("pending", "sending");
    var deliveries = campaign.listDeliveries("");
    assertThat(extractStrings(deliveries, "userId")).isEqualTo(users);
    for (var delivery : deliveries) {
      var user = delivery.path("userId").asString();
      int successes = Math.max(0, SMS.getMessagesTo(user).size() - faults.get(user));
      assertThat(successes).isEqualTo(delivery.path("state").asString().equals("accepted") ? 1 : 0);
    }
  }

  @Test
  void consecutiveContentRejectionsPauseCampaign() {
    var users = createContacts(uniqueName("tag"), Campaign.MAX_CONSECUTIVE_REJECTIONS + 40);
    users.forEach(user -> SMS.stubResults(user, new SendResult.InvalidMessage("blocked word")));

    var campaign = TestCampaign.start("sms", users);

    assertThat(campaign.awaitState("paused").getString("reason"))
        .contains("rejected the content repeatedly");
    users.forEach(user -> SMS.stubResults(user, _ -> ScriptedSmsProvider.ACCEPTED));
    campaign.awaitCount("sending", 0);
    assertThat(campaign.performAction("retry").performAction("resume").awaitFinalCounts())
        .isEqualTo(Map.of("accepted", users.size()));
  }
}
