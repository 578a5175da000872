package dev.doorbuster.platform.csv;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.doorbuster.events.validation.InvalidFieldException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CellCodecTest {

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          NULL     |         |
          \\N      |         |
          NA       |         | NA
          Nan      | Nan     | Nan
          41.0     | 41      | 41.0
          41.5     | 41.5    | 41.5
          '007     | 007     | 007
          ="007"   | 007     | 007
          'tHooft  | tHooft  | 'tHooft
          #1001    | #1001   | #1001
          """)
  void cellIsDecodedAsIdAndAsText(String cell, String expectedId, String expectedText) {
    assertThat(CellCodec.decodeId("id", cell)).isEqualTo(expectedId);
    assertThat(CellCodec.decodeText(cell)).isEqualTo(expectedText);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"#N/A", "#REF!", "#WERT!", "Err:502", "####", "9.4E+21", "1,234,567", "41.000"})
  void unrecoverableIdIsRejected(String cell) {
    assertThatThrownBy(() -> CellCodec.decodeId("id", cell))
        .isInstanceOf(InvalidFieldException.class)
        .hasMessageContaining(cell);
  }

  @Test
  void everyValueSurvivesEncodingAndDecoding() {
    var parts = List.of("'", "NULL", "NA", "41", ".0", ",000", "E+2", "#N/A", "=", "\"", "-", "x");
    var random = new Random(16);
    for (int i = 0; i < 20_000; i++) {
      var value =
          random
              .ints(1 + random.nextInt(4), 0, parts.size())
              .mapToObj(parts::get)
              .collect(Collectors.joining());
      assertThat(CellCodec.decodeId("id", CellCodec.encode(value))).isEqualTo(value);
      assertThat(CellCodec.decodeText(CellCodec.encode(value))).isEqualTo(value);
    }
  }
}
