package dev.doorbuster.console.web;

import java.util.Map;
import java.util.Set;
import org.springframework.core.ResolvableType;
import org.springframework.format.support.DefaultFormattingConversionService;
import org.springframework.validation.DataBinder;
import org.springframework.web.bind.WebDataBinder;

/** Binds field values to a form record with the console's binder configuration. */
public final class TestFormBinder {
  private TestFormBinder() {}

  public static <T> T bind(Class<T> type, Map<String, String> values) {
    var advice = new FormBindingAdvice();
    var conversionService = new DefaultFormattingConversionService();
    advice.addFormatters(conversionService);
    var binder = new WebDataBinder(null);
    binder.setConversionService(conversionService);
    advice.configureBinder(binder);
    binder.setTargetType(ResolvableType.forClass(type));
    binder.construct(
        new DataBinder.ValueResolver() {
          @Override
          public Object resolveValue(String name, Class<?> valueType) {
            return values.get(name);
          }

          @Override
          public Set<String> getNames() {
            return values.keySet();
          }
        });
    return type.cast(binder.getTarget());
  }
}
