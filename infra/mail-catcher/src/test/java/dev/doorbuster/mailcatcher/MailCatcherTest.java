package dev.doorbuster.mailcatcher;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import jakarta.mail.Message.RecipientType;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.MimeMessage;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class MailCatcherTest {
  @AutoClose private final MailCatcher catcher = MailCatcher.start(0);
  @AutoClose private final HttpClient http = HttpClient.newHttpClient();
  @AutoClose private MailApi api;

  @BeforeEach
  void startApi() throws Exception {
    api = MailApi.start(catcher, 0, List.of("admin", "read"));
  }

  @Test
  void receivedMailIsListedAndReadable() throws Exception {
    var received = new CopyOnWriteArrayList<Mail>();
    catcher.setListener(received::add);
    sendMail("ann+1@example.com", "Grüße", ".dot\r\n你好");
    sendMail("bob@example.com", "Second", "Hi");

    assertThat(received).extracting(Mail::getSubject).containsExactly("Grüße", "Second");
    assertThat(getJson("?limit=1").at("/items/0/subject").asString()).isEqualTo("Second");
    assertThat(getJson("?limit=1").get("next").asString()).isEqualTo("2");
    assertThat(getJson("?limit=1&after=2").get("next").isNull()).isTrue();
    assertThat(getJson("?to=ANN%2B1@example.com").findValuesAsString("id")).containsExactly("1");
    assertThat(getJson("/1").get("text").asString().strip()).isEqualTo(".dot\r\n你好");
    assertThat(getJson("/1").at("/to/0").asString()).isEqualTo("ann+1@example.com");
    assertThat(getJson("/1").get("html").isNull()).isTrue();
  }

  @Test
  void invalidRequestsAreRejected() throws Exception {
    assertThat(sendGet("", "shop").statusCode()).isEqualTo(401);
    assertThat(sendGet("/7", "admin").statusCode()).isEqualTo(404);
    assertThat(sendGet("?limit=0", "admin").statusCode()).isEqualTo(400);
    assertThat(sendGet("?after=x", "admin").statusCode()).isEqualTo(400);
  }

  @Test
  void oversizedMailIsRejected() {
    var text = "0123456789abcde\n".repeat(MailCatcher.MAX_MAIL_BYTES / 16);
    assertThatThrownBy(() -> sendMail("ann@example.com", "Big", text))
        .hasMessageStartingWith("552");
    assertThat(catcher.getReceivedCount()).isZero();
  }

  @Test
  void oldestMailsAreEvictedByCountAndBySize() {
    var mailbox = new Mailbox();
    for (int i = 0; i < 1005; i++) {
      mailbox.addMail("", List.of(), new byte[1]);
    }
    assertThat(mailbox.getMails()).hasSize(1000).last().returns(6L, Mail::getId);

    var large = new byte[10 << 20];
    for (int i = 0; i < 4; i++) {
      mailbox.addMail("", List.of(), large);
    }
    assertThat(mailbox.getMails()).extracting(Mail::getId).containsExactly(1009L, 1008L, 1007L);
  }

  private void sendMail(String to, String subject, String text) throws MessagingException {
    var properties = new Properties();
    properties.put("mail.smtp.host", "127.0.0.1");
    properties.put("mail.smtp.port", catcher.getPort());
    var message = new MimeMessage(Session.getInstance(properties));
    message.setFrom("shop@example.com");
    message.setRecipients(RecipientType.TO, to);
    message.setSubject(subject, "UTF-8");
    message.setText(text, "UTF-8");
    Transport.send(message);
  }

  private JsonNode getJson(String path) throws Exception {
    return JsonMapper.shared().readTree(sendGet(path, "read").body());
  }

  private HttpResponse<String> sendGet(String path, String key) throws Exception {
    var uri = URI.create("http://127.0.0.1:" + api.getPort() + "/v1/mails" + path);
    var request = HttpRequest.newBuilder(uri).header("Authorization", "Bearer " + key).build();
    return http.send(request, HttpResponse.BodyHandlers.ofString());
  }
}
