package dev.doorbuster.push.template;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.events.push.MessageContent;
import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.push.contact.Contact;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CompiledTemplateTest {
  private static final Contact CONTACT =
      new Contact(
          "ann", "Ann", null, null, null, List.of("a", "b"), List.of(), Map.of("First Name", "A"));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{{#items}} never closed",
        "{{/items}}",
        "{{#a}}{{/b}}",
        "{{name",
        "{{name} and {{city}}",
        "{{name} and more}}",
        "{{}}",
        "{{#tags}}{{../name}}{{/tags}}",
        "{{..}}",
        "{{#name..first}}{{/name..first}}",
        "{{> other}}",
        "{{<other}}{{/other}}"
      })
  void syntaxErrorIsReportedWithLineNumber(String invalidSource) {
    assertThatThrownBy(() ->
            new CompiledTemplate(
                new MessageContent(null, "One\nTwo\n" + invalidSource, null), null))
        .isInstanceOf(InvalidFieldException.class)
        .hasMessageStartingWith("text is not a valid template")
        .hasMessageEndingWith("line 3");
  }

  @Test
  void deeplyNestedSectionsAreRejected() {
    var nestedSource = "{{#a}}".repeat(5000) + "{{/a}}".repeat(5000);

    assertThatThrownBy(() -> render(nestedSource, Map.of()))
        .hasMessageContaining("at most 500 sections");
  }

  @ParameterizedTest
  @ValueSource(strings = {"{{v}}", "{{{v}}}", "{{&v}}", "{{#v}}{{.}}{{/v}}"})
  void valueIsHtmlEscapedAndNotEvaluatedInEveryTagType(String tag) {
    var message = render(tag, Map.of("v", "<b>{{name}}")).orElseThrow();

    assertThat(message.text()).isEqualTo("<b>{{name}}");
    assertThat(message.html()).isEqualTo("&lt;b&gt;{{name}}");
  }

  @Test
  void templateReadsDataButCannotInvokeMethods() {
    var text =
        "[{{name.class}}{{name.length}}{{missing.deeper}}] {{firstName}} {{n}} {{#tags}}{{.}}{{/tags}}";

    assertThat(render(text, Map.of("n", 1.25e7)).orElseThrow().text())
        .isEqualTo("[] A 12500000 ab");
  }

  @ParameterizedTest
  @CsvSource({"false, en", "No, en", "0, en", "yes, de", "00, de", "none, de"})
  void falsyAttributeSkipsSectionAndStillPrints(String value, String expectedLanguage) {
    var contact =
        new Contact("ann", "Ann", null, null, null, List.of(), List.of(), Map.of("de", value));
    var source =
        "{{#de}}de{{/de}}{{^de}}en{{/de}} {{#attributes.de}}de{{/attributes.de}}{{^attributes.de}}en{{/attributes.de}} {{de}}";

    var message =
        new CompiledTemplate(new MessageContent(null, source, null), null)
            .render(Channel.INBOX, contact, TemplateVariables.of(null), null);

    assertThat(message.orElseThrow().text())
        .isEqualTo(expectedLanguage + " " + expectedLanguage + " " + value);
  }

  @Test
  void contactFieldIsFoundInAnySpellingAndVariableZeroStaysTrue() {
    assertThat(
            render("{{Name}} {{User ID}} {{#code}}{{code}}{{/code}}", Map.of("code", "0"))
                .orElseThrow()
                .text())
        .isEqualTo("Ann ann 0");
  }

  @Test
  void nullListElementRendersAsEmptyString() {
    Map<String, Object> values = Map.of("sizes", Arrays.asList("M", null));

    assertThat(render("{{#sizes}}{{name}}:{{.}};{{/sizes}}", values).orElseThrow().text())
        .isEqualTo("Ann:M;Ann:;");
  }

  @Test
  void renderReturnsEmptyWhenLengthOrIterationLimitIsExceeded() {
    Map<String, Object> values = Map.of("a", Collections.nCopies(1000, "x".repeat(5000)));

    assertThat(render("{{#a}}{{.}}{{/a}}", values)).isEmpty();
    var loops = "{{#a}}".repeat(6) + "{{/a}}".repeat(6);
    assertThat(render(loops, values)).isEmpty();
    assertThat(render("{{#m}}" + loops + "{{/m}}", Map.of("m", values))).isEmpty();
  }

  @Test
  void unsubscribeFooterIsAppendedOnlyToBodyWithoutLink() {
    var content = new MessageContent(null, "Leave: {{unsubscribeUrl}}", "<body>Hi</BODY>");

    var mail =
        new CompiledTemplate(content, null)
            .render(Channel.EMAIL, CONTACT, TemplateVariables.of(null), "https://u/1");

    assertThat(mail.orElseThrow().text()).isEqualTo("Leave: https://u/1");
    assertThat(mail.orElseThrow().html())
        .isEqualTo("<body>Hi<p><a href=\"https://u/1\">Unsubscribe</a></p></BODY>");
  }

  @Test
  void providerParametersContainOnlyReferencedVariables() {
    var template =
        new CompiledTemplate(new MessageContent(null, "{{name}}: {{order.code}}", null), "SMS_1");

    var sms =
        template.render(
            Channel.SMS,
            CONTACT,
            TemplateVariables.of(Map.of("order", Map.of("code", 42), "secret", "x")),
            null);

    assertThat(sms.orElseThrow().values()).isEqualTo(Map.of("name", "Ann", "order.code", "42"));
  }

  private static Optional<RenderedMessage> render(String source, Map<String, Object> values) {
    return new CompiledTemplate(new MessageContent(null, source, source), null)
        .render(Channel.EMAIL, CONTACT, TemplateVariables.of(values), null);
  }
}
