package dev.doorbuster.push.campaign;

import static dev.doorbuster.push.PushTestFixture.MAIL;
import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.STATS;
import static dev.doorbuster.push.PushTestFixture.awaitInboxMessages;
import static dev.doorbuster.push.PushTestFixture.awaitMails;
import static dev.doorbuster.push.PushTestFixture.createContact;
import static dev.doorbuster.push.PushTestFixture.createContacts;
import static dev.doorbuster.push.PushTestFixture.extractStrings;
import static dev.doorbuster.push.PushTestFixture.getEmailAddress;
import static dev.doorbuster.push.PushTestFixture.getInbox;
import static dev.doorbuster.push.PushTestFixture.getMailsTo;
import static dev.doorbuster.push.PushTestFixture.putContact;
import static dev.doorbuster.push.PushTestFixture.setConsent;
import static dev.doorbuster.push.PushTestFixture.uniqueName;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.push.CampaignEnded;
import dev.doorbuster.push.TestCampaign;
import dev.doorbuster.testkit.TestEvents;
import java.time.Instant;
import java.time.LocalTime;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class CampaignTest {
  private final String tag = uniqueName("tag");

  @Test
  void tagCampaignIsPreviewedTestedDeliveredAndPublishesCampaignEnded() {
    var users = createContacts(tag, 1200);
    var tester = createContact();
    var content = Map.of("subject", "{{off}}% off", "text", "Hello {{name}}");
    var campaign =
        TestCampaign.createDraft(
            "inbox",
            Map.of("tag", tag),
            Map.of("content", content, "variables", Map.of("off", 20)));
    var path = "/v1/campaigns/" + campaign.id();

    var preview = SERVICE.reader().get(path + "/preview").expectStatus(200);
    assertThat(preview.getLong("total")).isEqualTo(1200);
    assertThat(preview.getString("subject")).isEqualTo("20% off");
    assertThat(preview.getString("text")).isEqualTo("Hello Name " + users.getFirst());
    var tested = SERVICE.admin().post(path + "/test", Map.of("userId", tester)).expectStatus(200);
    assertThat(tested.getString("state")).isEqualTo("draft");
    assertThat(getInbox(tester).getString("items.0.text")).isEqualTo("Hello Ann");

    assertThat(campaign.performAction("start").awaitFinalCounts())
        .isEqualTo(Map.of("delivered", 1200));
    assertThat(extractStrings(campaign.listDeliveries("&state=delivered"), "userId"))
        .isEqualTo(users);
    assertThat(getInbox(users.getLast()).getString("items.0.text"))
        .isEqualTo("Hello Name " + users.getLast());
    assertThat(SERVICE.reader().get(path + "/preview").getJson()).isEqualTo(preview.getJson());
    var end =
        TestEvents.get()
            .awaitEvent(
                EventType.CAMPAIGN_ENDED,
                CampaignEnded.class,
                each -> each.id().toString().equals(campaign.id()));
    assertThat(end.data().counts()).containsEntry("delivered", 1200L);
    assertThat(SERVICE.reader().get("/v1/campaigns?order=newest&limit=1").getString("items.0.id"))
        .isEqualTo(campaign.id());
  }

  @Test
  void suppressedRecipientsAreCountedWithReason() {
    var ann = createContact();
    var sameAddressUser = uniqueName("twin");
    putContact(sameAddressUser, Map.of("email", getEmailAddress(ann).toUpperCase(Locale.ROOT)));
    var unsubscribedUser = createContact();
    setConsent(unsubscribedUser, "email", false);

    var campaign =
        TestCampaign.start(
            "email", List.of(ann, sameAddressUser, unsubscribedUser, uniqueName("nobody"), ann));

    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("accepted", 1, "suppressed", 3));
    assertThat(extractStrings(campaign.listDeliveries("&state=suppressed"), "reason"))
        .containsExactly("duplicate_address", "unsubscribed", "no_address");
    assertThat(getMailsTo(ann)).hasSize(1);
    assertThat(getMailsTo(unsubscribedUser)).isEmpty();
    var csv = SERVICE.shop().accept("text/csv").get("/v1/deliveries?campaignId=" + campaign.id());
    assertThat(csv.getText())
        .contains(sameAddressUser + ",email,suppressed,duplicate_address")
        .hasLineCount(5);
  }

  @Test
  void repeatedPauseAndResumeSendsOneEmailPerRecipient() {
    var users = createContacts(tag, 40);
    var campaign = TestCampaign.start("email", users, Map.of("ratePerSecond", 50));
    awaitMails(users.getFirst(), 1);

    List.of("pause", "resume", "pause", "resume").forEach(campaign::postAction);

    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("accepted", 40));
    assertThat(users).allMatch(user -> getMailsTo(user).size() == 1);
  }

  @Test
  void slowSmtpServerReceivesEmailOnEveryPooledConnection() {
    var users = createContacts(tag, 40);
    var arrived = new CountDownLatch(16);
    var response = new CompletableFuture<Void>();
    MAIL.setListener(_ -> {
      arrived.countDown();
      response.join();
    });

    var campaign = TestCampaign.start("email", users);

    try {
      waitUntil(() -> assertThat(arrived.getCount()).isZero());
    } finally {
      response.complete(null);
    }
    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("accepted", 40));
  }

  @Test
  void campaignPausedBeforeSendAtEndsOnExpiry() {
    var sendAt = Instant.now().plusSeconds(1);
    var options = Map.of("sendAt", sendAt, "expiresAt", sendAt.plusMillis(1));
    var campaign = TestCampaign.start("inbox", List.of("nobody"), options);

    // The campaign may already have expired, so the status is not checked.
    campaign.postAction("pause");

    assertThat(campaign.awaitFinalCounts()).doesNotContainKey("delivered");
    assertThat(campaign.fetchCampaign().getString("reason")).isEqualTo("expired");
  }

  @Test
  void scheduledCampaignStartsAtSendAtAndStopsAtExpiresAt() {
    var users = createContacts(tag, 200);
    var sendAt = Instant.now().plusMillis(400);
    var options =
        Map.of("sendAt", sendAt, "expiresAt", sendAt.plusMillis(600), "ratePerSecond", 10);

    var campaign = TestCampaign.start("inbox", users, options);

    assertThat(campaign.awaitFinalCounts().get("cancelled")).isGreaterThanOrEqualTo(193);
    assertThat(Instant.parse(campaign.awaitState("finished").getString("startedAt")))
        .isAfter(sendAt);
    assertThat(extractStrings(campaign.listDeliveries("&state=cancelled"), "reason"))
        .containsOnly("expired");
    campaign.postAction("retry").expectStatus(409, "expired");
  }

  @Test
  void quietHoursUseContactTimeZoneAndCancelCountsDeferredDeliveries() {
    var quietUser = createContact();
    var activeUser = uniqueName("user");
    putContact(activeUser, Map.of("timeZone", "Asia/Tokyo"));
    var now = LocalTime.now(ZoneOffset.UTC).truncatedTo(ChronoUnit.MINUTES);
    var quiet = Map.of("from", now.minusHours(1).toString(), "to", now.plusHours(1).toString());

    var campaign =
        TestCampaign.start("inbox", List.of(quietUser, activeUser), Map.of("quietHours", quiet));

    awaitInboxMessages(activeUser, 1);
    assertThat(getInbox(quietUser).getItems()).isEmpty();
    assertThat(extractStrings(campaign.listDeliveries("&state=pending"), "reason"))
        .containsExactly("quiet_hours");
    assertThat(campaign.postAction("cancel").getLong("counts.cancelled")).isEqualTo(1);
    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("delivered", 1, "cancelled", 1));
    campaign.postAction("resume").expectStatus(409, "cancelled");
  }

  @Test
  void segmentCampaignSendsNothingUntilAudienceIsResolved() {
    var users = createContacts(tag, 5);
    var campaign =
        TestCampaign.createDraft(
            "inbox", Map.of("segment", STATS.defineSegment(tag, users)), Map.of());
    var preview = SERVICE.reader().get("/v1/campaigns/" + campaign.id() + "/preview");
    assertThat(preview.getLong("total")).isEqualTo(5);
    STATS.injectFailure(tag);

    campaign.performAction("start");

    var waiting = waitUntil(campaign::fetchCampaign, each -> !each.getField("reason").isNull());
    assertThat(waiting.getString("state")).isEqualTo("preparing");
    assertThat(waiting.getString("reason")).contains("stats-service");
    assertThat(campaign.listDeliveries("")).isEmpty();
    STATS.recover(tag);
    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("delivered", 5));
    assertThat(extractStrings(campaign.listDeliveries(""), "userId")).isEqualTo(users);
  }

  @Test
  void campaignWithEmptyAudienceFinishes() {
    var campaign =
        TestCampaign.createDraft("email", Map.of("tag", tag), Map.of()).performAction("start");

    assertThat(campaign.awaitState("finished").getLong("total")).isZero();
  }

  @Test
  void inboxMessagesExceedingBatchLengthAreAllDelivered() {
    var users = createContacts(tag, 30);

    var campaign =
        TestCampaign.start("inbox", users, Map.of("content", Map.of("text", "x".repeat(190_000))));

    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("delivered", 30));
    assertThat(getInbox(users.getLast()).getString("items.0.text")).hasSize(190_000);
  }

  @Test
  void oversizedVariablesAreRejectedWith413() {
    var all = Map.of("all", true);
    var text = Map.of("a", "x".repeat(2 << 20));
    var objects = Map.of("a", Collections.nCopies(1_100_000, Map.of()));

    var tooLong = TestCampaign.post("inbox", all, Map.of("variables", text)).expectStatus(413);
    var tooMany = TestCampaign.post("inbox", all, Map.of("variables", objects)).expectStatus(413);

    assertThat(tooLong.getString("detail")).startsWith("variables");
    assertThat(tooMany.getString("detail")).contains("Token count");
  }

  @Test
  void invalidCampaignIsRejectedWithCause() {
    var all = Map.of("all", true);
    TestCampaign.post("app", all, Map.of()).expectStatus(422, "channel_not_configured");
    TestCampaign.post("email", all, Map.of("template", "none"))
        .expectStatus(422, "unknown_template");
    assertThat(getErrorDetail(Map.of("all", true, "tag", "x"), Map.of()))
        .startsWith("audience must");
    assertThat(getErrorDetail(Map.of("segment", Map.of()), Map.of())).contains("expression.event");
    assertThat(getErrorDetail(all, Map.of("ratePerSecond", 0))).startsWith("ratePerSecond");
    assertThat(getErrorDetail(all, Map.of("quietHours", Map.of("from", "9pm", "to", "08:00"))))
        .startsWith("quietHours.from");
    assertThat(getErrorDetail(all, Map.of("content", Map.of("text", "Hi\n{{#a}}"))))
        .contains("line 2");
  }

  private static String getErrorDetail(Map<String, ?> audience, Map<String, ?> count) {
    return TestCampaign.post("email", audience, count).expectStatus(400).getString("detail");
  }
}
