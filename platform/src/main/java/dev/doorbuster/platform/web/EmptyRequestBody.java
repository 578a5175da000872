package dev.doorbuster.platform.web;

import dev.doorbuster.platform.error.JsonExceptionTranslator;
import dev.doorbuster.platform.json.Json;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.springframework.web.bind.annotation.RequestBody;
import tools.jackson.core.JacksonException;

/**
 * The body of an endpoint that takes none. Fields are rejected, because a client that sends a time
 * with "start" or items with "cancel" does not intend to start now or cancel everything.
 */
public record EmptyRequestBody() {

  public static boolean appliesTo(Method handler) {
    return Arrays.stream(handler.getParameters())
        .noneMatch(parameter -> parameter.isAnnotationPresent(RequestBody.class));
  }

  public static void validate(byte[] body) {
    try {
      if (body.length > 0) {
        Json.MAPPER.readValue(body, EmptyRequestBody.class);
      }
    } catch (JacksonException e) {
      throw JsonExceptionTranslator.translate(e);
    }
  }
}
