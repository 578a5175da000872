package dev.doorbuster.console.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FormatterTest {
  private static final TimeFormatter BERLIN = new TimeFormatter(ZoneId.of("Europe/Berlin"));

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "EUR|12.5|1250",
        "EUR|12,50|1250",
        "EUR| 12 |1200",
        "JPY|1200|1200",
        "KWD|1.005|1005",
        "USD|0.07|7"
      })
  void amountIsParsedIntoMinorUnits(String currency, String input, long expected) {
    assertThat(MoneyFormatter.of(currency).parse("x", input)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "EUR|1,000",
        "EUR|1.000",
        "KWD|1,000",
        "JPY|12.5",
        "EUR|-1",
        "EUR|1e3",
        "EUR|1,000.50",
        "EUR|999999999999999999"
      })
  void ambiguousOrInvalidAmountIsRejected(String currency, String input) {
    assertThatThrownBy(() -> MoneyFormatter.of(currency).parse("x", input))
        .hasMessageStartingWith("x must be an amount in " + currency);
  }

  @Test
  void timeIsResolvedInShopZoneAndRejectedInDaylightSavingGap() {
    assertThat(BERLIN.toInstant("x", LocalDateTime.parse("2030-07-01T12:00"), null))
        .isEqualTo("2030-07-01T10:00:00Z");
    assertThatThrownBy(() -> BERLIN.toInstant("x", LocalDateTime.parse("2030-03-31T02:30"), null))
        .hasMessageContaining("the clocks skip");
  }

  @Test
  void uneditedTimeKeepsItsInstantInDaylightSavingOverlap() {
    var previous = Instant.parse("2030-10-27T01:30:00.250Z");
    var input = LocalDateTime.parse(BERLIN.formatForInput(previous));

    assertThat(BERLIN.toInstant("x", input, previous)).isEqualTo(previous);
  }
}
