package dev.doorbuster.push.consent;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.push.config.PublicUrlProperties;
import dev.doorbuster.push.contact.Contact;
import dev.doorbuster.push.contact.RecipientHash;
import dev.doorbuster.push.contact.SuppressionRepository;
import dev.doorbuster.push.recipientkey.RecipientKey;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class UnsubscribeLinkServiceTest {
  private static final Contact CONTACT =
      new Contact("42", null, "Ann@example.com", null, null, List.of(), List.of(), Map.of());

  /** The token that release 0.1.0 creates for {@link #CONTACT} with a secret of zeros. */
  private static final String SIGNED_TOKEN =
      "0_EHiWmDVXpFbQ8VACVuloWCtd4VRWttHWCXkpWwaQZwYwnOsZ7vUWNG6HwdojJG";

  private static final List<RecipientHash> HASHES =
      RecipientHash.forUnsubscribe(Channel.EMAIL, CONTACT);

  /** Links in sent mail depend on this format. The vector was computed with OpenSSL. */
  @Test
  void tokenMatchesTestVector() {
    var service =
        new UnsubscribeLinkService(
            SERVICE.getBean(SuppressionRepository.class),
            SERVICE.getBean(LinkSecretRepository.class),
            new RecipientKey(new byte[32], Instant.EPOCH),
            new PublicUrlProperties("https://shop.example/"));
    var token = "EPtr4eFL2E9Wd16gZ3Wmyvr3SNBHtvdG-5U7-UOJ2Pk8WctkYXphGw";

    assertThat(service.createLink(CONTACT))
        .isEqualTo("https://shop.example/v1/unsubscribe/" + token);
    assertThat(service.verifyToken(token)).isEqualTo(HASHES);
    SERVICE.anonymous().get("/v1/unsubscribe/" + token).expectStatus(404);
  }

  @Test
  void signedTokenIsValidOnlyWithItsStoredSecret() {
    var jdbc = SERVICE.getBean(JdbcTemplate.class);
    var path = "/v1/unsubscribe/" + SIGNED_TOKEN;
    SERVICE.anonymous().get(path).expectStatus(404);

    jdbc.update("INSERT INTO link_secret VALUES (1, ?)", (Object) new byte[32]);
    try {
      assertThat(SERVICE.getBean(UnsubscribeLinkService.class).verifyToken(SIGNED_TOKEN))
          .isEqualTo(HASHES);
      SERVICE.anonymous().get(path.replace("0_EH", "1_EH")).expectStatus(404);
    } finally {
      jdbc.update("DELETE FROM link_secret");
    }
  }
}
