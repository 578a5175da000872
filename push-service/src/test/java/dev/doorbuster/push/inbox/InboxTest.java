package dev.doorbuster.push.inbox;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.createContact;
import static dev.doorbuster.push.PushTestFixture.extractStrings;
import static dev.doorbuster.push.PushTestFixture.getInbox;
import static dev.doorbuster.push.PushTestFixture.sendMessage;
import static dev.doorbuster.push.PushTestFixture.setConsent;
import static dev.doorbuster.push.PushTestFixture.uniqueName;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.push.TestCampaign;
import dev.doorbuster.push.erasure.RetentionPurgeJob;
import dev.doorbuster.testkit.ConcurrentRunner;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class InboxTest {
  private final String user = createContact();

  @Test
  void markReadIsIdempotentAndLimitedToOwner() {
    sendMessage(user, "inbox", "One");
    sendMessage(user, "inbox", "Two");
    var ids = Map.of("ids", List.of(getInbox(user).getString("items.0.id")));
    markRead(uniqueName("other"), ids);
    assertThat(getInbox(user).getLong("unread")).isEqualTo(2);

    assertThat(ConcurrentRunner.run(5, _ -> markRead(user, ids))).containsOnly(1L);

    assertThat(extractStrings(getInbox(user).getItems(), "read")).containsExactly("true", "false");
    SERVICE.buyer("other").get("/v1/inbox/" + user).expectStatus(403);
  }

  @Test
  void broadcastIsStoredOnceVisibleToAllUsersAndPurgedWithCampaign() {
    var otherUser = uniqueName("other");
    var unsubscribedUser = uniqueName("gone");
    setConsent(unsubscribedUser, "inbox", false);
    sendMessage(user, "inbox", "Before");
    var campaign =
        TestCampaign.createDraft("inbox", Map.of("all", true), Map.of()).performAction("start");
    try {
      assertThat(campaign.awaitFinalCounts()).isEmpty();
      sendMessage(user, "inbox", "After");

      var paged = SERVICE.buyer(user).getAllItems("/v1/inbox/" + user + "?limit=1");
      assertThat(extractStrings(paged, "text")).containsExactly("After", "Hello Ann", "Before");
      assertThat(getInbox(unsubscribedUser).getItems()).isEmpty();
      var ids = Map.of("ids", List.of(campaign.id()));
      assertThat(ConcurrentRunner.run(3, _ -> markRead(user, ids))).containsOnly(2L);
      assertThat(getInbox(otherUser).getLong("unread")).isEqualTo(1);
      assertThat(markRead(user, Map.of("all", true))).isZero();
    } finally {
      SERVICE
          .getBean(RetentionPurgeJob.class)
          .purgeExpiredAt(Instant.now().plus(Duration.ofDays(91)));
    }
    assertThat(getInbox(otherUser).getItems()).isEmpty();
    SERVICE.reader().get("/v1/campaigns/" + campaign.id()).expectStatus(404);
  }

  private static long markRead(String userId, Object body) {
    var path = "/v1/inbox/" + userId + "/read";
    return SERVICE.buyer(userId).post(path, body).expectStatus(200).getLong("unread");
  }
}
