package dev.doorbuster.push;

import static dev.doorbuster.testkit.Polling.waitUntil;

import dev.doorbuster.mailcatcher.Mail;
import dev.doorbuster.mailcatcher.MailCatcher;
import dev.doorbuster.testkit.TestResponse;
import dev.doorbuster.testkit.TestService;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.springframework.boot.SpringApplication;
import tools.jackson.databind.JsonNode;

/** The push service shared by all tests, with a real SMTP server and a scripted SMS provider. */
public final class PushTestFixture {
  public static final MailCatcher MAIL = MailCatcher.start(0);
  public static final ScriptedSmsProvider SMS = new ScriptedSmsProvider();
  public static final FakeStatsService STATS = new FakeStatsService();
  public static final FakeSeckillService SECKILL = new FakeSeckillService();
  public static final String PUBLIC_URL = "https://push.shop.example";
  public static final TestService SERVICE =
      TestService.start(
          "push",
          PushTestFixture::createApplication,
          Map.of(
              "spring.mail.host",
              "127.0.0.1",
              "spring.mail.port",
              Integer.toString(MAIL.getPort()),
              "doorbuster.public-url",
              PUBLIC_URL,
              "doorbuster.stats-url",
              STATS.getUrl(),
              "doorbuster.seckill-url",
              SECKILL.getUrl(),
              "doorbuster.private-webhooks",
              "true",
              "doorbuster.push.first-retry",
              "50ms",
              "doorbuster.push.retries",
              "3"));

  private static final AtomicInteger SEQUENCE = new AtomicInteger();

  private PushTestFixture() {}

  private static SpringApplication createApplication() {
    var application = PushApplication.application();
    application.addInitializers(context -> context.getBeanFactory().registerSingleton("sms", SMS));
    return application;
  }

  public static String uniqueName(String prefix) {
    return prefix + SEQUENCE.incrementAndGet();
  }

  public static String getEmailAddress(String userId) {
    return userId + "@example.com";
  }

  /** Creates a contact with a name, an e-mail address and a mobile number. Returns its user id. */
  public static String createContact() {
    var userId = uniqueName("user");
    putContact(
        userId,
        Map.of("name", "Ann", "email", getEmailAddress(userId), "mobile", generateMobileNumber()));
    return userId;
  }

  public static void putContact(String userId, Object body) {
    var response = SERVICE.shop().put("/v1/contacts/" + userId, body);
    response.expectStatus(response.getStatus() == 200 ? 200 : 201);
  }

  /** Imports {@code count} contacts whose user ids start with {@code tag}. */
  public static List<String> createContacts(String tag, int count) {
    var userIds = IntStream.range(0, count).mapToObj(i -> tag + "-" + i).toList();
    var rows =
        userIds.stream()
            .map(id ->
                String.join(",", id, "Name " + id, getEmailAddress(id), generateMobileNumber()))
            .collect(Collectors.joining("\n"));
    importCsv("?tag=" + tag, "userId,name,email,mobile\n" + rows);
    return userIds;
  }

  public static TestResponse importCsv(String query, String csv) {
    return SERVICE
        .shop()
        .contentType("text/csv")
        .post("/v1/contacts/import" + query, csv)
        .expectStatus(200);
  }

  public static void setConsent(String userId, String channel, boolean subscribed) {
    SERVICE
        .buyer(userId)
        .put(
            "/v1/contacts/" + userId + "/consent",
            Map.of("channel", channel, "subscribed", subscribed))
        .expectStatus(200);
  }

  public static TestResponse postMessage(
      String userId, String channel, Map<String, ?> extraFields) {
    var body = new HashMap<String, Object>(extraFields);
    body.putAll(Map.of("userId", userId, "channels", List.of(channel)));
    return SERVICE.shop().idempotent().post("/v1/messages", body);
  }

  /** Sends a single message, and returns its id. */
  public static String sendMessage(String userId, String channel, String text) {
    return postMessage(userId, channel, Map.of("content", Map.of("subject", "Hi", "text", text)))
        .expectStatus(202)
        .getString("id");
  }

  public static TestResponse awaitMessage(String id, String state) {
    return waitUntil(
        () -> SERVICE.shop().get("/v1/messages/" + id),
        message -> message.getString("deliveries.0.state").equals(state));
  }

  public static TestResponse getInbox(String userId) {
    return SERVICE.buyer(userId).get("/v1/inbox/" + userId).expectStatus(200);
  }

  public static List<JsonNode> awaitInboxMessages(String userId, int count) {
    return waitUntil(() -> getInbox(userId).getItems(), messages -> messages.size() == count);
  }

  public static List<Mail> getMailsTo(String userId) {
    return MAIL.findMailsTo(getEmailAddress(userId));
  }

  public static List<Mail> awaitMails(String userId, int count) {
    return waitUntil(() -> getMailsTo(userId), mails -> mails.size() == count);
  }

  public static List<String> extractStrings(List<JsonNode> items, String field) {
    return items.stream().map(item -> item.path(field).asString(null)).toList();
  }

  private static String generateMobileNumber() {
    return "+4477" + (10_000_000 + SEQUENCE.incrementAndGet());
  }
}
