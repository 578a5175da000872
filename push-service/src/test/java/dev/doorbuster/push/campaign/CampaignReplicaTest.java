package dev.doorbuster.push.campaign;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.SMS;
import static dev.doorbuster.push.PushTestFixture.createContacts;
import static dev.doorbuster.push.PushTestFixture.getInbox;
import static dev.doorbuster.push.PushTestFixture.getMailsTo;
import static dev.doorbuster.push.PushTestFixture.uniqueName;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.push.ScriptedSmsProvider;
import dev.doorbuster.push.TestCampaign;
import dev.doorbuster.push.campaign.dispatch.CampaignJob;
import dev.doorbuster.push.provider.SendResult;
import dev.doorbuster.testkit.TestService;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class CampaignReplicaTest {
  private static TestService replica;

  private final String tag = uniqueName("tag");

  @BeforeAll
  static void startReplica() {
    replica = SERVICE.startReplica();
  }

  @AfterAll
  static void stopReplica() {
    replica.close();
  }

  @Test
  void twoReplicasSendOneMessagePerRecipient() {
    var users = createContacts(tag, 100);
    var response = new CompletableFuture<SendResult>();
    users.forEach(user -> SMS.stubResults(user, _ -> response.join()));

    var campaign = TestCampaign.start("sms", users);

    // Each replica has two connections, so four concurrent sends involve both.
    waitUntil(
        () -> assertThat(users.stream().filter(u -> !SMS.getMessagesTo(u).isEmpty())).hasSize(4));
    response.complete(ScriptedSmsProvider.ACCEPTED);
    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("accepted", 100));
    assertThat(users).allMatch(user -> SMS.getMessagesTo(user).size() == 1);
  }

  @Test
  void campaignRateLimitIsSharedByReplicas() {
    var users = createContacts(tag, 61);

    var campaign = TestCampaign.start("email", users, Map.of("ratePerSecond", 60));

    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("accepted", 61));
    assertThat(users).allMatch(user -> getMailsTo(user).size() == 1);
    var ended = campaign.fetchCampaign();
    var elapsed =
        Duration.between(
            Instant.parse(ended.getString("startedAt")), Instant.parse(ended.getString("endedAt")));
    assertThat(elapsed).isGreaterThanOrEqualTo(Duration.ofSeconds(1));
  }

  @Test
  void concurrentFanOutWritesEachInboxMessageOnce() {
    var users = createContacts(tag, 2500);
    var campaign =
        TestCampaign.createDraft("inbox", Map.of("tag", tag), Map.of()).performAction("start");

    replica.getBean(CampaignJob.class).wakeUp();

    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("delivered", 2500));
    assertThat(getInbox(users.getLast()).getItems()).hasSize(1);
  }
}
