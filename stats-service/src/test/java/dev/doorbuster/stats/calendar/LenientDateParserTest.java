package dev.doorbuster.stats.calendar;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Clock;
import java.time.LocalDate;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class LenientDateParserTest {

  private final BusinessCalendar calendar =
      new BusinessCalendar(Clock.system(ZoneId.of("Europe/Berlin")));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "2026-03-12",
        "2026/03/12",
        "2026/3/12",
        "2026.03.12",
        "20260312",
        "12 Mar 2026",
        "12-MAR-2026",
        "12MAR2026",
        "12 march 2026",
        "Mar 12, 2026",
        "Mar. 12th, 2026",
        "Thursday, March 12, 2026",
        "2026-Mar-12",
        "2026年3月12日",
        "２０２６/３/１２",
        "2026-03-12 00:00:00",
        "2026-03-12T23:59",
        "Mar 12, 2026 11:30 PM",
        "2026-03-11T23:00:00.000Z",
        "2026-03-13 06:59:00+08",
        "2026-03-11 11:30 PM UTC",
        "2026-03-12 12:30am UTC",
        "Wed, 11 Mar 2026 23:30:00 GMT"
      })
  void unambiguousFormatsAreParsed(String input) {
    assertThat(LenientDateParser.parseDay(input, calendar)).isEqualTo("2026-03-12");
  }

  @ParameterizedTest
  @CsvSource({
    "25/12/2026, 2026-12-25",
    "12/25/2026, 2026-12-25",
    "3.3.2026, 2026-03-03",
    "1 Sept 2026, 2026-09-01",
    "1 August 2026, 2026-08-01"
  })
  void fieldOrderIsInferredFromValidValues(String input, LocalDate expected) {
    assertThat(LenientDateParser.parseDay(input, calendar)).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource({
    "3/12/2026, could be 2026-12-03 or 2026-03-12",
    "03.12.2026 10:00, is ambiguous",
    "12-Mar-26, its year has two digits",
    "26/03/12, its year has two digits",
    "2026-02-30, is not a valid date",
    "2026-13-01, is not a valid date",
    "46093, is not a valid date",
    "March 2026, is not a valid date"
  })
  void ambiguousOrInvalidInputIsRejectedWithCause(String input, String expectedMessage) {
    assertThatThrownBy(() -> LenientDateParser.parseDay(input, calendar))
        .hasMessageContaining(expectedMessage);
  }
}
