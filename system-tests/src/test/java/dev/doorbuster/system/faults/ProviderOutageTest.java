package dev.doorbuster.system.faults;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.system.faults.cluster.FakeTwilioServer;
import dev.doorbuster.system.faults.cluster.FakeTwilioServer.Mode;
import dev.doorbuster.system.faults.cluster.RedisDeployment.Topology;
import dev.doorbuster.system.faults.cluster.ServiceReplica;
import dev.doorbuster.system.faults.cluster.TestCluster;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Keeps the SMS provider failing past the first retries, while two replicas share its channel. */
@Tag("faults")
class ProviderOutageTest {
  private static final int RECIPIENT_COUNT = 20;

  private final TestCluster cluster = TestCluster.getShared(Topology.STANDALONE);
  private final FakeTwilioServer provider = cluster.getSmsProvider();
  private final ServiceReplica push = cluster.getReplicas("push").getFirst();

  @AfterEach
  void stopProvider() throws IOException {
    provider.setMode(Mode.DOWN);
  }

  @ParameterizedTest
  @CsvSource({
    "DOWN, could not connect, 1",
    "ACCOUNT_REJECTED, 20003, 2",
    "UNAVAILABLE, HTTP 503, 3"
  })
  void everyRecipientGetsMessageOnceAfterOutage(Mode outage, String expectedReason, int numberBlock)
      throws IOException {
    provider.setMode(outage);
    var numbers =
        IntStream.range(0, RECIPIENT_COUNT)
            .mapToObj(i -> "+447700900%d%02d".formatted(numberBlock, i))
            .toList();
    var userIds = numbers.stream().map(number -> "outage" + number.substring(1)).toList();
    for (int i = 0; i < RECIPIENT_COUNT; i++) {
      push.shop()
          .put("/v1/contacts/" + userIds.get(i), Map.of("mobile", numbers.get(i)))
          .expectStatus(201);
    }
    var content = Map.of("text", "Hi");
    var message =
        Map.of("userId", userIds.getFirst(), "channels", List.of("sms"), "content", content);
    var messagePath =
        "/v1/messages/"
            + push.shop()
                .idempotent()
                .post("/v1/messages", message)
                .expectStatus(202)
                .getString("id");
    waitUntil(() ->
        assertThat(push.shop().get(messagePath).getLong("deliveries.0.attempts")).isGreaterThan(2));
    var campaign =
        Map.of(
            "name",
            "Outage",
            "channel",
            "sms",
            "content",
            content,
            "audience",
            Map.of("userIds", userIds.subList(1, RECIPIENT_COUNT)));
    var campaignPath =
        "/v1/campaigns/"
            + push.admin()
                .idempotent()
                .post("/v1/campaigns", campaign)
                .expectStatus(201)
                .getString("id");
    push.admin().post(campaignPath + "/start").expectStatus(200);
    waitUntil(() ->
        assertThat(push.shop().get("/v1/deliveries?userId=" + userIds.get(1)).getText())
            .contains(expectedReason));
    assertThat(push.admin().get("/v1/channels").getField("items.2").toString())
        .contains("\"paused\"", expectedReason);

    provider.setMode(Mode.HEALTHY);

    waitUntil(() -> {
      assertThat(push.admin().get(campaignPath).getLong("counts.accepted"))
          .isEqualTo(RECIPIENT_COUNT - 1);
      assertThat(push.shop().get(messagePath).getString("deliveries.0.state"))
          .isEqualTo("accepted");
    });
    assertThat(provider.getAcceptedNumbers()).containsOnlyOnceElementsOf(numbers);
    assertThat(push.admin().get("/v1/channels").getString("items.2.state")).isEqualTo("active");
  }
}
