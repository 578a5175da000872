package dev.doorbuster.platform.messaging.parked;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PersonalDataRedactorTest {

  @Test
  void templateVariablesAreNotReadAsEventTimeOrUserId() {
    var event =
        """
        {"data": {"variables": {"time": "2099-01-01T00:00:00Z", "userId": "bob"}, "userId": "ann"},
         "time": "2030-01-01T00:00:00Z", broken
        """
            .getBytes(UTF_8);

    assertThat(PersonalDataRedactor.findUserId(event)).isEqualTo("ann");
    assertThat(PersonalDataRedactor.getEventTime(event)).isEqualTo("2030-01-01T00:00:00Z");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"data":{"total":5,"shipTo":{"name":"Ann"}}}           | {"data":{"total":5}}
          {"data":{"state":"failed","reason":"550 ann@x.org"}}   | {"data":{"state":"failed"}}
          {"data":{"rejectReason":"Ann's street is unknown"}}    | {"data":{"rejectReason":"erased"}}
          {"data":{"rejectReason":null}}                         | {"data":{"rejectReason":null}}
          """)
  void redactionRemovesOnlyPersonalFields(String event, String erased) {
    assertThat(PersonalDataRedactor.redact(event.getBytes(UTF_8)))
        .asString(UTF_8)
        .isEqualTo(erased);
  }
}
