package dev.doorbuster.system.upgrade;

import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

/** A shop's template is not replaced by a built-in one of the same name. */
record TemplateScenario(UpgradeContext context) implements UpgradeScenario {

  private static final String USER_ID = "template-user";

  @Override
  public void seed(ApiSnapshot snapshot) {
    context.push().putTemplate("order-paid", "Danke schön: {{total}}");
    context.push().putTemplate("refund-due", "Own refund notice");
    snapshot.registerPaths(
        context.system().push(),
        "/v1/templates/order-paid",
        "/v1/templates/refund-due",
        "/v1/templates/order-expired");
  }

  @Override
  public void verify() {
    context.system().push().admin().get("/v1/templates/refund-sent").expectStatus(200);
    context.shop().payOrder(context.placeOrder(USER_ID));
    waitUntil(() ->
        assertThat(context.push().listInboxSubjects(USER_ID))
            .containsExactly("Danke schön: 5.00 EUR"));
  }
}
