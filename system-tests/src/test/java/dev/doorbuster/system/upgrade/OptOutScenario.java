package dev.doorbuster.system.upgrade;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.testkit.TestHttpClient;
import java.util.List;
import java.util.Map;

/** Opt-outs by user and by address still apply, and a mailed unsubscribe link still works. */
final class OptOutScenario implements UpgradeScenario {

  private static final String OPTED_OUT_USER = "opted-out-user";
  private static final String ADDRESS_SUCCESSOR = "address-successor";
  private static final String IDN_CONTACT_PATH = "/v1/contacts/idn-user";
  private static final String PUNYCODE_USER = "punycode-user";
  private static final String LINK_USER = "link-user";
  private static final String SUBSCRIBED_USER = "subscribed-user";
  private static final String OPTED_OUT_ADDRESS = "opted-out-address@example.com";

  private final UpgradeContext context;
  private final PushClient push;
  private String unsubscribeUrl = "";

  OptOutScenario(UpgradeContext context) {
    this.context = context;
    this.push = context.push();
  }

  @Override
  public void seed(ApiSnapshot snapshot) {
    // The address then moves to another user, so each of the two matches only one kind of opt-out.
    push.putContact(OPTED_OUT_USER, OPTED_OUT_ADDRESS);
    context
        .system()
        .push()
        .shop()
        .put(
            "/v1/contacts/" + OPTED_OUT_USER + "/consent",
            Map.of("channel", "email", "subscribed", false))
        .expectStatus(200);
    for (String userId : List.of(OPTED_OUT_USER, LINK_USER, SUBSCRIBED_USER)) {
      push.putContact(userId, PushClient.toEmailAddress(userId));
    }
    push.putContact(ADDRESS_SUCCESSOR, OPTED_OUT_ADDRESS);

    var shop = context.system().push().shop();
    shop.put(IDN_CONTACT_PATH, Map.of("email", "idn@bücher.example", "mobile", "07700 900123"))
        .expectStatus(201);
    shop.put(IDN_CONTACT_PATH + "/consent", Map.of("channel", "email", "subscribed", false))
        .expectStatus(200);
    push.awaitCampaignFinished(push.startCampaign(List.of(LINK_USER), 100));
    unsubscribeUrl =
        push.listMails(PushClient.toEmailAddress(LINK_USER))
            .getFirst()
            .path("text")
            .asString()
            .strip();
    snapshot.registerPaths(
        context.system().push(),
        IDN_CONTACT_PATH,
        "/v1/contacts/" + OPTED_OUT_USER,
        "/v1/contacts/" + ADDRESS_SUCCESSOR);
  }

  @Override
  public void verify() {
    push.putContact(PUNYCODE_USER, "idn@xn--bcher-kva.example");
    TestHttpClient.at(unsubscribeUrl)
        .contentType("application/x-www-form-urlencoded")
        .post("", "List-Unsubscribe=One-Click")
        .expectStatus(200);

    String campaignId =
        push.startCampaign(
            List.of(OPTED_OUT_USER, ADDRESS_SUCCESSOR, PUNYCODE_USER, LINK_USER, SUBSCRIBED_USER),
            100);
    push.awaitCampaignFinished(campaignId);

    assertThat(push.listDeliveries("state=suppressed&campaignId=" + campaignId))
        .allMatch(delivery -> delivery.path("reason").asString().equals("unsubscribed"))
        .extracting(delivery -> delivery.path("userId").asString())
        .containsExactlyInAnyOrder(OPTED_OUT_USER, ADDRESS_SUCCESSOR, PUNYCODE_USER, LINK_USER);
    assertThat(push.listMails(OPTED_OUT_ADDRESS)).isEmpty();
    assertThat(push.listMails(PushClient.toEmailAddress(OPTED_OUT_USER))).isEmpty();
    assertThat(push.listMails(PushClient.toEmailAddress(LINK_USER))).isEmpty();
    assertThat(push.listMails(PushClient.toEmailAddress(SUBSCRIBED_USER))).hasSize(1);
  }
}
