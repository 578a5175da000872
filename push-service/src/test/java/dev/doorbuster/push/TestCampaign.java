package dev.doorbuster.push;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.testkit.TestResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.databind.JsonNode;

/** Drives a campaign through the API. Every read checks that the counts sum to the total. */
public record TestCampaign(String id) {
  public static TestResponse post(
      String channel, Map<String, ?> audience, Map<String, ?> extraFields) {
    var body = new HashMap<String, Object>();
    body.putAll(Map.of("name", "Spring sale", "channel", channel, "audience", audience));
    if (!extraFields.containsKey("template")) {
      body.put("content", Map.of("subject", "For {{name}}", "text", "Hello {{name}}"));
    }
    body.putAll(extraFields);
    return SERVICE.admin().idempotent().post("/v1/campaigns", body);
  }

  public static TestCampaign createDraft(
      String channel, Map<String, ?> audience, Map<String, ?> extraFields) {
    return new TestCampaign(post(channel, audience, extraFields).expectStatus(201).getString("id"));
  }

  public static TestCampaign start(String channel, List<String> userIds) {
    return start(channel, userIds, Map.of());
  }

  public static TestCampaign start(
      String channel, List<String> userIds, Map<String, ?> extraFields) {
    return createDraft(channel, Map.of("userIds", userIds), extraFields).performAction("start");
  }

  public TestResponse postAction(String action) {
    return SERVICE.admin().post("/v1/campaigns/" + id + "/" + action);
  }

  public TestCampaign performAction(String action) {
    postAction(action).expectStatus(200);
    return this;
  }

  public TestResponse fetchCampaign() {
    var campaign = SERVICE.reader().get("/v1/campaigns/" + id).expectStatus(200);
    var counts = campaign.getField("counts").valueStream().map(JsonNode::asLong).toList();
    if (counts.stream().anyMatch(count -> count < 0)
        || counts.stream().mapToLong(count -> count).sum() != campaign.getLong("total")) {
      // Not an AssertionError, which waitUntil would swallow and retry.
      throw new IllegalStateException("counts are negative or do not sum to total: " + campaign);
    }
    return campaign;
  }

  public TestResponse awaitState(String state) {
    return waitUntil(this::fetchCampaign, campaign -> campaign.getString("state").equals(state));
  }

  public void awaitCount(String state, long count) {
    waitUntil(this::fetchCampaign, campaign -> campaign.getLong("counts." + state) == count);
  }

  /** Waits for the end, checks the counts against the deliveries, and returns the non-zero ones. */
  public Map<String, Integer> awaitFinalCounts() {
    var ended = waitUntil(this::fetchCampaign, campaign -> !campaign.getField("endedAt").isNull());
    var counts = new TreeMap<String, Integer>();
    ended.getField("counts").forEachEntry((state, count) -> counts.put(state, count.asInt()));
    counts.values().removeIf(count -> count == 0);
    var deliveryCounts = new TreeMap<String, Integer>();
    listDeliveries("")
        .forEach(each -> deliveryCounts.merge(each.path("state").asString(), 1, Integer::sum));
    assertThat(counts).isEqualTo(deliveryCounts);
    return counts;
  }

  public List<JsonNode> listDeliveries(String filter) {
    return SERVICE.shop().getAllItems("/v1/deliveries?campaignId=" + id + filter);
  }
}
