package dev.doorbuster.console.web;

import java.time.Duration;
import java.util.Currency;
import java.util.Locale;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.beans.propertyeditors.StringTrimmerEditor;
import org.springframework.core.convert.converter.Converter;
import org.springframework.format.FormatterRegistry;
import org.springframework.format.datetime.standard.DateTimeFormatterRegistrar;
import org.springframework.util.Assert;
import org.springframework.web.bind.WebDataBinder;
import org.springframework.web.bind.annotation.ControllerAdvice;
import org.springframework.web.bind.annotation.InitBinder;
import org.springframework.web.servlet.config.annotation.WebMvcConfigurer;

/**
 * Configures form binding. A blank field binds to null. The error messages are in
 * console-messages.properties.
 */
@ControllerAdvice
public class FormBindingAdvice implements WebMvcConfigurer {
  /** Spring's default of 256 is below a sale's maximum of 500 items. */
  private static final int MAX_ROW_COUNT = 1000;

  @InitBinder
  public void configureBinder(WebDataBinder binder) {
    binder.setAutoGrowCollectionLimit(MAX_ROW_COUNT);
    binder.registerCustomEditor(String.class, new StringTrimmerEditor(true));
  }

  @Override
  public void addFormatters(FormatterRegistry registry) {
    var dateTimeFormats = new DateTimeFormatterRegistrar();
    dateTimeFormats.setUseIsoFormat(true);
    dateTimeFormats.registerFormatters(registry);
    addParser(registry, Duration.class, FormBindingAdvice::parseMinutes);
    addParser(
        registry,
        Currency.class,
        text -> Currency.getInstance(text.strip().toUpperCase(Locale.ROOT)));
    addParser(registry, MultilineText.class, text -> new MultilineText(text.replace("\r\n", "\n")));
  }

  private static <T> void addParser(
      FormatterRegistry registry, Class<T> type, Function<String, T> parser) {
    Converter<String, @Nullable T> converter = text -> text.isBlank() ? null : parser.apply(text);
    registry.addConverter(String.class, type, converter);
  }

  /** Parses decimal minutes, rounding to whole seconds. */
  private static Duration parseMinutes(String text) {
    Assert.isTrue(text.strip().matches("\\d{1,7}(\\.\\d+)?"), "minutes must be a decimal number");
    long seconds = Math.round(Double.parseDouble(text) * 60);
    Assert.isTrue(seconds > 0, "minutes must be at least one second");
    return Duration.ofSeconds(seconds);
  }
}
