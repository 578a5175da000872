package dev.doorbuster.console.web;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.console.format.TextFormatter;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Test;

class FormBindingTest {
  record SampleForm(Duration window, String title, MultilineText text) {}

  @Test
  void secondsRoundTripThroughMinutesField() {
    for (long seconds = 1; seconds < 4000; seconds++) {
      var values = Map.of("window", TextFormatter.formatMinutes(seconds));
      assertThat(TestFormBinder.bind(SampleForm.class, values).window()).hasSeconds(seconds);
    }
  }

  @Test
  void stringIsTrimmedAndMultilineTextKeepsWhitespace() {
    var form =
        TestFormBinder.bind(SampleForm.class, Map.of("title", " a ", "text", " a\r\n b\r\n"));

    assertThat(form.title()).isEqualTo("a");
    assertThat(form.text().value()).isEqualTo(" a\n b\n");
  }
}
