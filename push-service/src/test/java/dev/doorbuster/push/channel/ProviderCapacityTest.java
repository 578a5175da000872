package dev.doorbuster.push.channel;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.createContact;
import static dev.doorbuster.push.PushTestFixture.uniqueName;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.push.PushTestFixture;
import dev.doorbuster.push.TestCampaign;
import dev.doorbuster.push.provider.StubHttpServer;
import dev.doorbuster.testkit.TestService;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

/** Starts a replica that has an app provider and no SMTP server. */
class ProviderCapacityTest {
  private static final int RATE_PER_SECOND = 1000;
  private static final Duration RESPONSE_TIME = Duration.ofMillis(200);
  private static volatile Runnable beforeResponse = () -> {};

  @AutoClose
  private static final StubHttpServer PROVIDER =
      new StubHttpServer(_ -> {
        beforeResponse.run();
        return new StubHttpServer.Response(200, "{\"code\":200}");
      });

  @AutoClose
  private static final TestService REPLICA =
      SERVICE.startReplica(
          Map.of(
              "spring.mail.host", "",
              "doorbuster.app-provider", "rongcloud",
              "doorbuster.rongcloud.urls", PROVIDER.getUrl().toString(),
              "doorbuster.rongcloud.app-key", "key",
              "doorbuster.rongcloud.app-secret", "secret",
              "doorbuster.rongcloud.rate-per-second", Integer.toString(RATE_PER_SECOND)));

  @AfterEach
  void resetRateLimiter() {
    SERVICE.getBean(JdbcTemplate.class).update("UPDATE medium_gate SET next_permit_at = NULL");
  }

  @Test
  void concurrentRequestsCoverConfiguredRateAtResponseTime() {
    int requiredConcurrency = (int) (RATE_PER_SECOND * RESPONSE_TIME.toMillis() / 1000);
    var concurrentCount = new AtomicInteger();
    var reached = new CompletableFuture<Void>();
    beforeResponse =
        () -> {
          if (concurrentCount.incrementAndGet() == requiredConcurrency) {
            reached.complete(null);
          }
          reached.join();
        };

    var campaign = startCampaign(requiredConcurrency);

    assertThat(campaign.awaitFinalCounts()).isEqualTo(Map.of("accepted", requiredConcurrency));
    assertThat(concurrentCount).hasValue(requiredConcurrency);
  }

  @Test
  @Tag("scale")
  void campaignToSlowProviderPrintsItsRate() {
    beforeResponse = () -> LockSupport.parkNanos(RESPONSE_TIME.toNanos());
    int count = 20 * RATE_PER_SECOND;

    var ended = startCampaign(count).awaitState("finished");

    assertThat(ended.getLong("counts.accepted")).isEqualTo(count);
    var elapsed =
        Duration.between(
            Instant.parse(ended.getString("startedAt")), Instant.parse(ended.getString("endedAt")));
    System.out.printf("app campaign: %d messages a second%n", count * 1000L / elapsed.toMillis());
  }

  @Test
  void serviceWithoutProviderRejectsOnlyThatChannel() {
    var user = createContact();
    var content = Map.of("subject", "Hi", "text", "Hi");

    assertThat(REPLICA.reader().get("/v1/channels").getString("items.1.state"))
        .isEqualTo("not_configured");
    REPLICA
        .shop()
        .idempotent()
        .post(
            "/v1/messages",
            Map.of("userId", user, "channels", List.of("email"), "content", content))
        .expectStatus(422, "channel_not_configured");
    REPLICA
        .shop()
        .idempotent()
        .post(
            "/v1/messages",
            Map.of("userId", user, "channels", List.of("inbox"), "content", content))
        .expectStatus(202);
    assertThat(PushTestFixture.getInbox(user).getItems()).hasSize(1);
  }

  private static TestCampaign startCampaign(int recipientCount) {
    var prefix = uniqueName("app") + "-";
    var userIds = IntStream.range(0, recipientCount).mapToObj(i -> prefix + i).toList();
    var body =
        Map.of(
            "name",
            "Sale",
            "channel",
            "app",
            "content",
            Map.of("text", "Hi"),
            "audience",
            Map.of("userIds", userIds));
    var id =
        REPLICA.admin().idempotent().post("/v1/campaigns", body).expectStatus(201).getString("id");
    REPLICA.admin().post("/v1/campaigns/" + id + "/start").expectStatus(200);
    return new TestCampaign(id);
  }
}
