package dev.doorbuster.system;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.system.fixture.PurchaseScenario;
import dev.doorbuster.system.fixture.RunningSystem;
import dev.doorbuster.system.fixture.ShopClient;
import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.TestResponse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.RepeatedTest;
import org.junit.jupiter.api.Test;

class FlashSaleTest {

  private final RunningSystem system = RunningSystem.getShared();
  private final ShopClient shop = new ShopClient(system);

  @RepeatedTest(5)
  void exactly10Of500ConcurrentBuyersWinStockOf10AndGetOneOrderEach() {
    String saleId = shop.createOpenSale(10);

    List<TestResponse> responses =
        ConcurrentRunner.run(500, index -> shop.submitEntry(saleId, "concurrent-buyer-" + index));

    assertThat(responses.stream().collect(groupingBy(FlashSaleTest::formatOutcome, counting())))
        .isEqualTo(Map.of("201 won", 10L, "409 sold_out", 490L));
    List<String> orderIds =
        responses.stream()
            .filter(response -> response.getStatus() == 201)
            .map(win -> shop.awaitOrderId(saleId, win.getString("userId")))
            .toList();
    assertThat(system.order().shop().getAllItems("/v1/orders?saleId=" + saleId))
        .extracting(order -> order.path("id").asString())
        .doesNotHaveDuplicates()
        .containsExactlyInAnyOrderElementsOf(orderIds);
    TestResponse audit =
        waitUntil(
            () -> shop.getAudit(saleId), response -> response.getField("balanced").asBoolean());
    assertThat(audit.getLong("held")).isEqualTo(10);
    assertThat(audit.getLong("available")).isZero();
  }

  @Test
  void concurrentRequestsFromOneBuyerCreateOneEntry() {
    String saleId = shop.createOpenSale(10);

    List<TestResponse> responses =
        ConcurrentRunner.run(40, _ -> shop.submitEntry(saleId, "repeat-buyer"));

    assertThat(responses.stream().collect(groupingBy(TestResponse::getStatus, counting())))
        .isEqualTo(Map.of(201, 1L, 200, 39L));
    assertThat(system.seckill().shop().getAllItems("/v1/sales/" + saleId + "/entries")).hasSize(1);
    assertThat(shop.getAudit(saleId).getLong("available")).isEqualTo(9);
  }

  @Test
  void paidWinProducesShipmentInboxMessagesAndActivity() {
    PurchaseScenario.execute(system).awaitReflectedInAllServices();
  }

  @Test
  void winnerWithEmailAddressIsNotifiedByEmail() {
    String buyerId = ShopClient.generateId("buyer");
    String emailAddress = buyerId + "@example.com";
    system
        .push()
        .shop()
        .put("/v1/contacts/" + buyerId, Map.of("email", emailAddress))
        .expectStatus(201);

    shop.submitEntry(shop.createOpenSale(1), buyerId).expectStatus(201);

    var mailClient = system.getEndpoint("mail").reader();
    waitUntil(
        () -> assertThat(mailClient.get("/v1/mails?to=" + emailAddress).getItems()).hasSize(1));
  }

  @Test
  void malformedEntryReturnsProblemDetailNamingTheField() {
    String entriesPath = "/v1/sales/" + shop.createOpenSale(1) + "/entries";

    TestResponse response =
        system.seckill().shop().post(entriesPath, Map.of("userId", "a", "quantity", "many"));

    assertThat(response.expectStatus(400).getString("detail")).contains("quantity");
    assertThat(response.getHeader("Content-Type")).startsWith("application/problem+json");
  }

  private static String formatOutcome(TestResponse response) {
    return response.getStatus()
        + " "
        + response.getString(response.getStatus() < 400 ? "state" : "code");
  }
}
