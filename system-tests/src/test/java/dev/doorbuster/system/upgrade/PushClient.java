package dev.doorbuster.system.upgrade;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.system.fixture.RunningSystem;
import dev.doorbuster.system.fixture.ShopClient;
import dev.doorbuster.testkit.TestHttpClient;
import dev.doorbuster.testkit.TestJson;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;

/** Requests to the push service and the mail catcher. */
record PushClient(RunningSystem system) {

  static String toEmailAddress(String userId) {
    return userId + "@example.com";
  }

  /** A {@code push.requested} CloudEvent that sends {@code template} to the user's inbox. */
  static String createRequestEvent(String eventId, Instant time, String userId, String template) {
    var data = Map.of("userId", userId, "channels", List.of("inbox"), "template", template);
    return TestJson.write(
        Map.of(
            "specversion",
            "1.0",
            "type",
            "push.requested",
            "source",
            "/tests",
            "id",
            eventId,
            "time",
            time,
            "data",
            data));
  }

  void putContact(String userId, String emailAddress) {
    var contact =
        Map.of(
            "name",
            "Zoë",
            "email",
            emailAddress,
            "tags",
            List.of("customer"),
            "attributes",
            Map.of("city", "Bonn"));
    assertThat(system.push().shop().put("/v1/contacts/" + userId, contact).getStatus())
        .isIn(200, 201);
  }

  void putTemplate(String name, String subject) {
    var template = Map.of("subject", subject, "text", "Hello");
    assertThat(system.push().admin().put("/v1/templates/" + name, template).getStatus())
        .isIn(200, 201);
  }

  static Map<String, Object> createCampaignRequest(List<String> userIds, int ratePerSecond) {
    return Map.of(
        "name",
        "Spring offers",
        "channel",
        "email",
        "audience",
        Map.of("userIds", userIds),
        "content",
        Map.of("subject", "{{percent}}% off in {{city}}", "text", "{{unsubscribeUrl}}"),
        "variables",
        Map.of("percent", 20),
        "ratePerSecond",
        ratePerSecond);
  }

  /** Starts an e-mail campaign whose text is the unsubscribe link, and returns its id. */
  String startCampaign(List<String> userIds, int ratePerSecond) {
    String campaignId =
        system
            .push()
            .admin()
            .idempotent()
            .post("/v1/campaigns", createCampaignRequest(userIds, ratePerSecond))
            .expectStatus(201)
            .getString("id");
    changeCampaignState(campaignId, "start");
    return campaignId;
  }

  void changeCampaignState(String campaignId, String action) {
    system.push().admin().post("/v1/campaigns/" + campaignId + "/" + action).expectStatus(200);
  }

  void awaitCampaignFinished(String campaignId) {
    waitUntil(() ->
        assertThat(system.push().admin().get("/v1/campaigns/" + campaignId).getString("state"))
            .isEqualTo("finished"));
  }

  List<JsonNode> listDeliveries(String query) {
    return system.push().admin().getAllItems("/v1/deliveries?" + query);
  }

  List<String> listInboxSubjects(String userId) {
    return new ShopClient(system)
        .listInboxMessages(userId).stream()
            .map(message -> message.path("subject").asString())
            .toList();
  }

  /** The mail catcher keeps mails in memory, so this lists only those since the last start. */
  List<JsonNode> listMails(String emailAddress) {
    var mailApi = system.getEndpoint("mail").reader();
    return mailApi.getAllItems("/v1/mails?to=" + TestHttpClient.encode(emailAddress)).stream()
        .map(summary -> mailApi.get("/v1/mails/" + summary.path("id").asString()).getJson())
        .toList();
  }
}
