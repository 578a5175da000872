package dev.doorbuster.push.erasure;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.push.PushTestFixture.getEmailAddress;
import static dev.doorbuster.push.PushTestFixture.getInbox;
import static dev.doorbuster.push.PushTestFixture.putContact;
import static dev.doorbuster.push.PushTestFixture.sendMessage;
import static dev.doorbuster.push.PushTestFixture.uniqueName;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.common.EventData;
import dev.doorbuster.events.push.Channel;
import dev.doorbuster.events.push.PushRequest;
import dev.doorbuster.events.sale.EntryResult;
import dev.doorbuster.events.user.UserErased;
import dev.doorbuster.events.user.UserSignedIn;
import dev.doorbuster.platform.messaging.consumer.UserErasedEventHandler;
import dev.doorbuster.push.TestCampaign;
import dev.doorbuster.push.TestOrders;
import dev.doorbuster.push.provider.StubHttpServer;
import dev.doorbuster.testkit.ErasureRace;
import dev.doorbuster.testkit.TestEvents;
import dev.doorbuster.testkit.TestJson;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.jdbc.core.JdbcTemplate;

/** Each writer starts while an erasure is uncommitted, when it can still read the contact. */
class ErasureRaceTest {
  private static final Map<String, String> CONTENT = Map.of("text", "Dear {{name}}");

  private final String user = uniqueName("raced");
  private final String name = "Secret " + user + ".";
  private final JdbcTemplate jdbc = SERVICE.getBean(JdbcTemplate.class);

  @BeforeEach
  void createNamedContact() {
    putContact(user, Map.of("name", name, "email", getEmailAddress(user)));
  }

  @Test
  void singleMessageStoresNoErasedName() {
    raceErasureWith(() -> sendMessage(user, "inbox", "Dear {{name}}"));

    assertThat(getInbox(user).getString("items.0.text")).isEqualTo("Dear ");
  }

  @Test
  void testMessageStoresNoErasedName() {
    var draft = TestCampaign.createDraft("inbox", Map.of("tag", user), Map.of("content", CONTENT));

    raceErasureWith(() ->
        SERVICE
            .admin()
            .post("/v1/campaigns/" + draft.id() + "/test", Map.of("userId", user))
            .expectStatus(200));

    assertThat(getInbox(user).getString("items.0.text")).isEqualTo("Dear ");
  }

  @Test
  void campaignCreatesNoDeliveryForErasedUser() {
    var draft =
        TestCampaign.createDraft(
            "inbox", Map.of("userIds", List.of(user)), Map.of("content", CONTENT));

    raceErasureWith(() -> draft.performAction("start").awaitFinalCounts());

    assertNoRowsIn("delivery");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"push.requested", "sale.won", "order.paid", "entry.lost", "user.signed_in"})
  void earlierEventCreatesNoMessageOrWebhookDelivery(String type) {
    EventData data =
        switch (type) {
          case "push.requested" ->
              new PushRequest(user, List.of(Channel.INBOX), "order-paid", null, null, null);
          case "sale.won" -> TestOrders.createSaleWon(UUID.randomUUID(), user);
          case "order.paid" -> TestOrders.createOrder(UUID.randomUUID(), user);
          case "entry.lost" -> new EntryResult("noon", "Noon drop", user, "mug", null, 1, 1, null);
          default ->
              TestJson.MAPPER.convertValue(
                  Map.of("userId", user, "day", "2026-03-09", "streak", 1, "total", 1),
                  UserSignedIn.class);
        };
    try (var receiver = new StubHttpServer(_ -> new StubHttpServer.Response(204, ""))) {
      var webhook =
          SERVICE
              .admin()
              .post(
                  "/v1/webhooks",
                  Map.of("url", receiver.getUrl(), "types", List.of("user.signed_in")))
              .expectStatus(201);
      var event = TestEvents.createEvent(EventType.findByWireName(type).orElseThrow(), data);
      try {
        raceErasureWith(() -> {
          TestEvents.get().publish(event);
          TestEvents.get().awaitConsumed();
        });
      } finally {
        SERVICE.admin().delete("/v1/webhooks/" + webhook.getString("id"));
      }
    }

    assertNoRowsIn("delivery");
  }

  @Test
  void readMarkerIsNotStoredForErasedUser() {
    var broadcast =
        TestCampaign.createDraft("inbox", Map.of("all", true), Map.of()).performAction("start");
    try {
      broadcast.awaitState("finished");
      raceErasureWith(() ->
          SERVICE
              .shop()
              .post("/v1/inbox/" + user + "/read", Map.of("all", true))
              .expectStatus(200));

      assertNoRowsIn("broadcast_read");
    } finally {
      broadcast.performAction("cancel");
    }
  }

  private void raceErasureWith(Runnable writer) {
    var handler = SERVICE.getBean(UserErasedEventHandler.class);
    ErasureRace.run(
        SERVICE,
        () ->
            handler.handle(
                List.of(TestEvents.createEvent(EventType.USER_ERASED, new UserErased(user)))),
        writer);
  }

  private void assertNoRowsIn(String table) {
    assertThat(jdbc.queryForList("SELECT user_id FROM " + table + " WHERE user_id = ?", user))
        .isEmpty();
  }
}
