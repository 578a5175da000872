package dev.doorbuster.system.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.testkit.Endpoint;
import dev.doorbuster.testkit.TestResponse;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** On each endpoint that takes an {@code Idempotency-Key}, a repeat returns the same resource. */
final class IdempotencyScenario implements UpgradeScenario {

  private static final String USER_ID = "idempotent-user";

  private final UpgradeContext context;
  private final Map<Request, TestResponse> firstResponses = new LinkedHashMap<>();

  /** {@code resultField} is the response field that a second execution would change. */
  private record Request(Endpoint service, String path, Object body, String resultField) {
    TestResponse send() {
      return service.admin().idempotent("upgrade-key").post(path, body);
    }
  }

  IdempotencyScenario(UpgradeContext context) {
    this.context = context;
  }

  @Override
  public void seed(ApiSnapshot snapshot) {
    var system = context.system();
    String stockPath = "/v1/sales/" + context.shop().createOpenSale(1) + "/stock";
    var message =
        Map.of(
            "userId",
            USER_ID,
            "channels",
            List.of("inbox"),
            "content",
            Map.of("subject", "Welcome", "text", "Hello"));
    for (var request :
        List.of(
            new Request(
                system.order(), "/v1/orders", UpgradeContext.createOrderRequest(USER_ID), "id"),
            new Request(system.seckill(), stockPath, Map.of("sku", "mug", "add", 5), "stock"),
            new Request(system.distribution(), "/v1/claims", Map.of("max", 1), "id"),
            new Request(system.push(), "/v1/messages", message, "id"),
            new Request(
                system.push(),
                "/v1/campaigns",
                PushClient.createCampaignRequest(List.of(USER_ID), 1),
                "id"))) {
      TestResponse response = request.send();
      assertThat(response.getStatus()).as("%s", response).isBetween(200, 202);
      firstResponses.put(request, response);
    }
    snapshot.registerPaths(system.push(), "/v1/inbox/" + USER_ID);
  }

  @Override
  public void verify() {
    firstResponses.forEach((request, first) ->
        assertThat(request.send().expectStatus(first.getStatus()).getField(request.resultField()))
            .as(request.path())
            .isEqualTo(first.getField(request.resultField())));
    new Request(
            context.system().order(),
            "/v1/orders",
            UpgradeContext.createOrderRequest("other-user"),
            "id")
        .send()
        .expectStatus(422, "idempotency_key_reused");
  }
}
