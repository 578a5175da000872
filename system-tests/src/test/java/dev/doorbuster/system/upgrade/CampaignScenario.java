package dev.doorbuster.system.upgrade;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import tools.jackson.databind.JsonNode;

/** A campaign that was paused part-way resumes, and mails each remaining recipient once. */
final class CampaignScenario implements UpgradeScenario {

  /** The campaign takes 12 s at this rate, which leaves time to pause it after the first mail. */
  private static final int RATE_PER_SECOND = 2;

  private static final List<String> USER_IDS =
      IntStream.range(0, 24).mapToObj(index -> "recipient-" + index).toList();

  private final UpgradeContext context;
  private final PushClient push;
  private String campaignId = "";
  private List<String> remainingUserIds = List.of();

  CampaignScenario(UpgradeContext context) {
    this.context = context;
    this.push = context.push();
  }

  @Override
  public void seed(ApiSnapshot snapshot) {
    USER_IDS.forEach(userId -> push.putContact(userId, PushClient.toEmailAddress(userId)));
    campaignId = push.startCampaign(USER_IDS, RATE_PER_SECOND);
    waitUntil(() -> assertThat(listDeliveries("accepted")).isNotEmpty());
    push.changeCampaignState(campaignId, "pause");
    waitUntil(() -> assertThat(listDeliveries("sending")).isEmpty());
    remainingUserIds =
        USER_IDS.stream().filter(userId -> listMailSubjects(userId).isEmpty()).toList();
    assertThat(remainingUserIds).isNotEmpty().hasSizeLessThan(USER_IDS.size());

    snapshot.registerPaths(
        context.system().push(),
        "/v1/campaigns",
        "/v1/contacts?limit=1000",
        "/v1/deliveries?limit=1000");
  }

  @Override
  public void verify() {
    push.changeCampaignState(campaignId, "resume");
    push.awaitCampaignFinished(campaignId);
    assertThat(listDeliveries("accepted")).hasSameSizeAs(USER_IDS);
    for (String userId : USER_IDS) {
      assertThat(listMailSubjects(userId))
          .as(userId)
          .isEqualTo(remainingUserIds.contains(userId) ? List.of("20% off in Bonn") : List.of());
    }
  }

  private List<JsonNode> listDeliveries(String state) {
    return push.listDeliveries("campaignId=" + campaignId + "&state=" + state);
  }

  private List<String> listMailSubjects(String userId) {
    return push.listMails(PushClient.toEmailAddress(userId)).stream()
        .map(mail -> mail.path("subject").asString())
        .toList();
  }
}
