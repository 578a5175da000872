package dev.doorbuster.platform.json;

import static java.time.temporal.ChronoUnit.MICROS;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class InstantParsingTest {
  private static final List<String> VALID_INSTANTS =
      List.of(
          "2028-02-29T23:59:59Z",
          "2030-12-31t00:00:00.123456789z",
          "2030-01-01T10:20:30.5+05:45",
          "2030-01-01T10:20:30-00:30",
          "2030-01-01T10:20:30-00:00",
          "2030-01-01T10:20+01:00");

  @Test
  void validInstantsParseAsInTheJdk() {
    for (var text : VALID_INSTANTS) {
      assertThat(Json.parseInstant(text)).isEqualTo(parseWithJdk(text));
    }
  }

  @Test
  void mutatedInstantIsRejectedOrParsesAsInTheJdk() {
    var random = new Random(3);
    var alphabet = "0123456789:-+.TZx";
    for (int i = 0; i < 50_000; i++) {
      var mutated = new StringBuilder(VALID_INSTANTS.get(random.nextInt(VALID_INSTANTS.size())));
      int index = random.nextInt(mutated.length());
      char other = alphabet.charAt(random.nextInt(alphabet.length()));
      switch (random.nextInt(4)) {
        case 0 -> mutated.setCharAt(index, other);
        case 1 -> mutated.insert(index, other);
        case 2 -> mutated.deleteCharAt(index);
        default -> mutated.setLength(index);
      }
      var text = mutated.toString();

      var read = tryParse(() -> Json.parseInstant(text));

      assertThat(read).as(text).isIn(Optional.empty(), tryParse(() -> parseWithJdk(text)));
    }
  }

  private static Instant parseWithJdk(String text) {
    return OffsetDateTime.parse(text).toInstant().truncatedTo(MICROS);
  }

  private static Optional<Instant> tryParse(Supplier<Instant> read) {
    try {
      return Optional.of(read.get());
    } catch (DateTimeException _) {
      return Optional.empty();
    }
  }
}
