package dev.doorbuster.push.inbox;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.createContact;
import static dev.doorbuster.push.PushTestFixture.getInbox;
import static dev.doorbuster.push.PushTestFixture.putContact;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.user.UserErased;
import dev.doorbuster.platform.erasure.ErasedUserRepository;
import dev.doorbuster.platform.paging.CursorPageRequest;
import dev.doorbuster.push.TestCampaign;
import dev.doorbuster.push.campaign.CampaignDefinitionRepository;
import dev.doorbuster.push.contact.ContactRepository;
import dev.doorbuster.push.contact.SuppressionRepository;
import dev.doorbuster.testkit.TestEvents;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BroadcastTest {
  private final String user = createContact();

  @Test
  void cancelWithdrawsFinishedBroadcastButNoOtherFinishedCampaign() {
    var broadcast = startBroadcast(Map.of());
    assertThat(getInbox(user).getLong("unread")).isEqualTo(1);

    assertThat(broadcast.performAction("cancel").postAction("cancel").getString("state"))
        .isEqualTo("cancelled");

    assertInboxIsEmpty();
    var listed = TestCampaign.start("inbox", List.of(user));
    listed.awaitFinalCounts();
    listed.postAction("cancel").expectStatus(409, "finished");
  }

  @Test
  void broadcastDisappearsAtExpiresAt() {
    var expiresAt = Instant.now().plus(Duration.ofDays(1));
    var broadcast = startBroadcast(Map.of("expiresAt", expiresAt));
    try {
      var inboxAtExpiry =
          new InboxService(
                  SERVICE.getBean(InboxRepository.class),
                  SERVICE.getBean(CampaignDefinitionRepository.class),
                  SERVICE.getBean(ContactRepository.class),
                  SERVICE.getBean(SuppressionRepository.class),
                  SERVICE.getBean(ErasedUserRepository.class),
                  Clock.fixed(expiresAt, ZoneOffset.UTC))
              .listMessages(user, new CursorPageRequest(10, null, false));

      assertThat(getInbox(user).getItems()).hasSize(1);
      assertThat(inboxAtExpiry).isEqualTo(new InboxService.InboxResponse(List.of(), null, 0));
    } finally {
      broadcast.performAction("cancel");
    }
  }

  @Test
  void erasedUserSeesNoBroadcastUntilContactIsStoredAgain() {
    TestEvents.get().publish(EventType.USER_ERASED, new UserErased(user));
    waitUntil(() -> SERVICE.shop().get("/v1/contacts/" + user).expectStatus(404));
    var broadcast = startBroadcast(Map.of());
    try {
      assertInboxIsEmpty();
      putContact(user, Map.of("name", "Returned"));
      assertThat(getInbox(user).getString("items.0.text")).isEqualTo("Hello Returned");
    } finally {
      broadcast.performAction("cancel");
    }
  }

  private void assertInboxIsEmpty() {
    assertThat(getInbox(user).getItems()).isEmpty();
    assertThat(getInbox(user).getLong("unread")).isZero();
  }

  private static TestCampaign startBroadcast(Map<String, ?> extraFields) {
    var broadcast =
        TestCampaign.createDraft("inbox", Map.of("all", true), extraFields).performAction("start");
    broadcast.awaitState("finished");
    return broadcast;
  }
}
