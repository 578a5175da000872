package dev.doorbuster.push.provider.smtp;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.push.PushApplication;
import dev.doorbuster.push.provider.ProviderTestFixture;
import dev.doorbuster.testkit.TestService;
import java.io.IOException;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Tests the failure policy against the replies of a real Postfix. */
@Tag("postfix")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PostfixTest {
  private static final int RECIPIENT_COUNT = 40;

  @AutoClose private final PostfixServer postfix = new PostfixServer();

  @AutoClose
  private final TestService service =
      TestService.start(
          "push",
          PushApplication::application,
          Map.of(
              "spring.mail.host", "127.0.0.1",
              "spring.mail.port", Integer.toString(postfix.port),
              "doorbuster.mail.from", "hello@shop.example",
              "doorbuster.public-url", "https://push.shop.example",
              "doorbuster.push.first-retry", "50ms",
              "doorbuster.push.retries", "3"));

  PostfixTest() throws IOException {}

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          554 5.7.1 | mydestination =
          454 4.7.1 | smtpd_relay_restrictions = defer_unauth_destination\\nmydestination =
          553 5.7.1 | smtpd_sender_restrictions = check_sender_access static:{553 5.7.1 not owned}
          550 5.1.0 | smtpd_reject_unlisted_sender = yes\\nmydestination = example.com shop.example
          """)
  void relayOrSenderRejectionPausesChannelAndFailsNobody(String reply, String overrides)
      throws IOException {
    postfix.restart(overrides.translateEscapes());
    assertRecoversFromOutage(reply);
  }

  @Test
  void stoppedServerPausesChannelAndFailsNobody() throws IOException {
    postfix.stop();
    assertRecoversFromOutage("Connection refused");
  }

  @Test
  void unknownMailboxFailsOnlyItsRecipient() throws IOException {
    postfix.restart("");

    var campaignPath = startCampaign("nobody");

    waitUntil(() ->
        assertThat(service.admin().get(campaignPath).getLong("counts.failed"))
            .isEqualTo(RECIPIENT_COUNT));
    assertThat(service.admin().get("/v1/channels").getString("items.1.state")).isEqualTo("active");
  }

  @Test
  void remoteServerWithoutStartTlsIsRejected() throws IOException {
    postfix.restart("");
    try (var smtp =
        SmtpTestFixture.createProvider(
            postfix.port, Map.of("spring.mail.host", SmtpTestFixture.LOOPBACK_TREATED_AS_REMOTE))) {
      assertThat(smtp.send(ProviderTestFixture.createMessage("buyer@example.com")).toString())
          .contains("AccountError", "STARTTLS");
    }
  }

  private void assertRecoversFromOutage(String expectedReason) throws IOException {
    var campaignPath = startCampaign("buyer");
    waitUntil(() ->
        assertThat(service.admin().get("/v1/channels").getField("items.1").toString())
            .contains("\"paused\"", expectedReason));

    postfix.restart("");

    var ended =
        waitUntil(
            () -> service.admin().get(campaignPath),
            campaign -> campaign.getString("state").equals("finished"));
    assertThat(ended.getLong("counts.accepted")).isEqualTo(RECIPIENT_COUNT);
  }

  private String startCampaign(String mailboxPrefix) {
    var userIds = IntStream.range(0, RECIPIENT_COUNT).mapToObj(i -> mailboxPrefix + i).toList();
    userIds.forEach(
        id -> service.shop().put("/v1/contacts/" + id, Map.of("email", id + "@example.com")));
    var body =
        Map.of(
            "name",
            "Sale",
            "channel",
            "email",
            "content",
            Map.of("subject", "Sale", "text", "Now"),
            "audience",
            Map.of("userIds", userIds));
    var path =
        "/v1/campaigns/"
            + service
                .admin()
                .idempotent()
                .post("/v1/campaigns", body)
                .expectStatus(201)
                .getString("id");
    service.admin().post(path + "/start").expectStatus(200);
    return path;
  }
}
