package dev.doorbuster.platform.persistence;

import dev.doorbuster.platform.json.Json;
import jakarta.persistence.AttributeConverter;
import java.lang.reflect.ParameterizedType;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.ObjectReader;

/**
 * Stores a value as JSON in a text column, since JSON columns differ between the databases. A
 * subclass supplies only the type argument. Annotate it with Hibernate's {@code @Immutable}, or
 * dirty checking copies each value through its JSON.
 */
public abstract class JsonAttributeConverter<T>
    implements AttributeConverter<@Nullable T, @Nullable String> {

  private final ObjectReader reader =
      Json.MAPPER
          .readerFor(
              Json.MAPPER.constructType(
                  ((ParameterizedType) getClass().getGenericSuperclass())
                      .getActualTypeArguments()[0]))
          .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES);

  @Override
  public @Nullable String convertToDatabaseColumn(@Nullable T value) {
    return value == null ? null : Json.MAPPER.writeValueAsString(value);
  }

  @Override
  public @Nullable T convertToEntityAttribute(@Nullable String text) {
    return text == null ? null : reader.readValue(text);
  }
}
