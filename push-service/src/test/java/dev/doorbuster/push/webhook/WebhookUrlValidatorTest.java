package dev.doorbuster.push.webhook;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.doorbuster.platform.error.ApiException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Only validates URLs; no test performs a DNS lookup or opens a connection. */
class WebhookUrlValidatorTest {
  private final WebhookUrlValidator validator =
      new WebhookUrlValidator(new WebhookProperties(false));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "127.0.0.1:8080",
        "localhost",
        "LOCALHOST.",
        "shop.localhost",
        "0.0.0.0",
        "10.0.0.1",
        "172.16.0.1",
        "192.168.1.1",
        "169.254.1.1",
        "100.64.0.1",
        "224.0.0.1",
        "[::1]",
        "[fd00::1]",
        "[fe80::1]",
        "[::ffff:127.0.0.1]",
        "[::127.0.0.1]",
        "127.1",
        "2130706433",
        "0x7f000001",
        "0177.0.0.1"
      })
  void privateAddressIsRejectedInEveryNotation(String host) {
    assertThatExceptionOfType(ApiException.class)
        .isThrownBy(() -> validator.validate("http://" + host + "/hook"))
        .returns(422, ApiException::status)
        .returns("private_address", ApiException::code);
  }

  @ParameterizedTest
  @ValueSource(strings = {"https://93.184.215.14/hook?a=b", "HTTP://[2600::1]:8080"})
  void publicAddressIsAllowed(String url) {
    assertThat(validator.validate(url)).hasToString(url);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hooks",
        "ftp://127.0.0.1/",
        "file:///hook",
        "http:///hook",
        "http://127.0.0.1/a b",
        "http://127.0.0.1:99999/",
        "http://ann:pw@127.0.0.1/",
        "http://:80/"
      })
  void malformedOrNonHttpUrlIsRejected(String url) {
    assertThatExceptionOfType(ApiException.class)
        .isThrownBy(() -> new WebhookUrlValidator(new WebhookProperties(true)).validate(url))
        .returns(400, ApiException::status);
  }
}
