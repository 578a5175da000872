package dev.doorbuster.push.provider.smtp;

import static dev.doorbuster.push.provider.ProviderTestFixture.createMessage;
import static dev.doorbuster.push.provider.ProviderTestFixture.describeResult;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.mailcatcher.MailCatcher;
import dev.doorbuster.push.provider.OutboundMessage;
import dev.doorbuster.testkit.ConcurrentRunner;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.Phaser;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SmtpReplyTest {
  private static final OutboundMessage MAIL = createMessage("ann@example.com");

  @AutoClose private final ScriptedSmtpServer server = new ScriptedSmtpServer();

  @AutoClose
  private final SmtpProvider smtp =
      SmtpTestFixture.createProvider(
          server.getPort(),
          Map.of("spring.mail.username", "shop", "spring.mail.password", "secret"));

  @ParameterizedTest
  @CsvSource({
    "OPEN, 421 busy, channel retry",
    "OPEN, 554 go away, account",
    "OPEN, disconnect, channel retry",
    "AUTH, 535 5.7.8 wrong password, account",
    "AUTH, 454 4.7.0 later, channel retry",
    "AUTH, disconnect, channel retry",
    "MAIL, 530 5.7.0 log in first, account",
    "MAIL, 451 later, channel retry",
    "RCPT, 550 5.1.1 <ann@example.com> is unknown, suppress",
    "RCPT, 550 5.1.10 no such domain, recipient",
    "RCPT, 553 no, rejected",
    "RCPT, 554 5.7.1 <ann@example.com>: Relay access denied, rejected",
    "RCPT, 553 5.7.1 Sender address rejected, rejected",
    "RCPT, 550 5.1.0 Sender address rejected, rejected",
    "RCPT, 450 4.1.8 Sender address rejected, transient",
    "RCPT, 552 5.2.2 mailbox is full, recipient",
    "RCPT, 452 4.2.2 ann@example.com is full, retry",
    "RCPT, 454 throttled, channel retry",
    "RCPT, 421 closing, channel retry",
    "RCPT, disconnect, channel retry",
    "DATA, 550 5.4.5 daily limit, account",
    "DATA, 451 later, transient",
    "DATA, disconnect, channel retry",
    "., 550 5.7.26 not authenticated, account",
    "., 552 too large, message",
    "., 554 5.7.1 spam for ann@example.com, rejected",
    "., 421 closing, channel retry",
    "., 451 later, transient",
    "., disconnect, unknown"
  })
  void replyMapsToSendResultAndNextSendSucceeds(String step, String reply, String expected) {
    server.overrideNextReply(step, reply);
    var result = smtp.send(MAIL);
    assertThat(describeResult(result)).isEqualTo(expected);
    assertThat(result.toString()).doesNotContain("ann@");
    assertThat(describeResult(smtp.send(MAIL))).isEqualTo("accepted");
  }

  @Test
  void connectionIsReusedAfterRejectedRecipient() {
    smtp.send(MAIL);
    server.overrideNextReply("RCPT", "550 5.1.1 unknown");
    smtp.send(MAIL);
    smtp.send(MAIL);
    assertThat(server.connectionCount).hasValue(1);
    assertThat(server.commands).containsOnlyOnce("RSET", "AUTH PLAIN c2hvcABzaG9wAHNlY3JldA==");
  }

  @ParameterizedTest
  @ValueSource(strings = {"disconnect", "421 idle too long", "452 too many mails"})
  void staleConnectionIsReplacedWithinOneSend(String reply) {
    smtp.send(MAIL);
    server.overrideNextReply("MAIL", reply);
    assertThat(describeResult(smtp.send(MAIL))).isEqualTo("accepted");
    assertThat(server.connectionCount).hasValue(2);
  }

  @Test
  void disconnectAfterContentIsUnknownAndNotResent() {
    smtp.send(MAIL);
    server.overrideNextReply(".", ScriptedSmtpServer.DISCONNECT);
    assertThat(describeResult(smtp.send(MAIL))).isEqualTo("unknown");
    assertThat(server.commands).filteredOn("."::equals).hasSize(2);
  }

  @Test
  void readTimeoutAfterContentIsUnknown() {
    var properties = Map.of("spring.mail.properties.mail.smtp.timeout", "1000");
    try (var provider = SmtpTestFixture.createProvider(server.getPort(), properties)) {
      server.overrideNextReply(".", ScriptedSmtpServer.NO_REPLY);
      assertThat(describeResult(provider.send(MAIL))).isEqualTo("unknown");
    }
  }

  @Test
  void remoteServerWithoutStartTlsIsRejectedUnlessAllowed() {
    var properties =
        new HashMap<>(Map.of("spring.mail.host", SmtpTestFixture.LOOPBACK_TREATED_AS_REMOTE));
    try (var provider = SmtpTestFixture.createProvider(server.getPort(), properties)) {
      var result = provider.send(MAIL);
      assertThat(describeResult(result)).isEqualTo("account");
      assertThat(result.toString()).contains("SPRING_MAIL_PROPERTIES_MAIL_SMTP_STARTTLS_REQUIRED");
      assertThat(server.commands).noneMatch(command -> command.startsWith("MAIL"));
    }
    properties.put("spring.mail.properties.mail.smtp.starttls.required", "false");
    try (var provider = SmtpTestFixture.createProvider(server.getPort(), properties)) {
      assertThat(describeResult(provider.send(MAIL))).isEqualTo("accepted");
    }
  }

  @Test
  @Timeout(60)
  void allPooledConnectionsSendConcurrently() {
    try (var catcher = MailCatcher.start(0);
        var pooled = SmtpTestFixture.createProvider(catcher.getPort(), Map.of())) {
      var barrier = new Phaser(pooled.getMaxConcurrency());
      catcher.setListener(_ -> barrier.arriveAndAwaitAdvance());
      assertThat(
              ConcurrentRunner.run(
                  pooled.getMaxConcurrency(), _ -> describeResult(pooled.send(MAIL))))
          .containsOnly("accepted");
    }
  }
}
