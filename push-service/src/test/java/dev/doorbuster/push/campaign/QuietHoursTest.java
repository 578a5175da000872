package dev.doorbuster.push.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.time.ZoneId;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuietHoursTest {
  @ParameterizedTest
  @CsvSource({
    "22:00, 08:00, 2026-01-10T20:59:59Z, ",
    "22:00, 08:00, 2026-01-10T21:00:00Z, 2026-01-11T07:00:00Z",
    "22:00, 08:00, 2026-01-11T06:59:59Z, 2026-01-11T07:00:00Z",
    "22:00, 08:00, 2026-01-11T07:00:00Z, ",
    "12:00, 14:00, 2026-01-10T11:30:00Z, 2026-01-10T13:00:00Z",
    "12:00, 14:00, 2026-01-10T13:30:00Z, ",
    // DST: a shortened night, an end in the skipped hour, and an end in the repeated hour.
    "22:00, 08:00, 2026-03-28T22:00:00Z, 2026-03-29T06:00:00Z",
    "22:00, 02:30, 2026-03-28T22:00:00Z, 2026-03-29T01:30:00Z",
    "22:00, 02:30, 2026-10-25T01:10:00Z, 2026-10-25T01:30:00Z"
  })
  void findEndUsesLocalTimeOfZone(String from, String to, Instant now, Instant end) {
    assertThat(new QuietHours(from, to).findEnd(now, ZoneId.of("Europe/Berlin")).orElse(null))
        .isEqualTo(end);
  }
}
