package dev.doorbuster.platform.web;

import com.fasterxml.jackson.annotation.JsonValue;
import dev.doorbuster.events.validation.InvalidFieldException;
import dev.doorbuster.events.validation.Validation;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.json.Json;
import java.util.ArrayList;
import java.util.List;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.DeserializationContext;
import tools.jackson.databind.ValueDeserializer;
import tools.jackson.databind.annotation.JsonDeserialize;

/** A JSON array of user ids, validated while parsing so that its size is bounded. */
@JsonDeserialize(using = UserIds.Deserializer.class)
public record UserIds(@JsonValue List<String> values) {

  public static final int MAX = 1_000_000;

  static final class Deserializer extends ValueDeserializer<UserIds> {

    @Override
    public UserIds deserialize(JsonParser json, DeserializationContext context) {
      if (!json.isExpectedStartArrayToken()) {
        throw new InvalidFieldException("", "must be an array");
      }
      var ids = new ArrayList<String>();
      while (json.nextToken() != JsonToken.END_ARRAY) {
        if (ids.size() == MAX) {
          throw ApiException.tooLarge("userIds must have at most " + MAX + " elements");
        }
        if (!json.hasToken(JsonToken.VALUE_STRING) && !json.hasToken(JsonToken.VALUE_NUMBER_INT)) {
          throw new InvalidFieldException("[" + ids.size() + "]", "must be text or a whole number");
        }
        try {
          ids.add(Validation.requireId("", Json.readText(json, context)));
        } catch (InvalidFieldException invalid) {
          throw new InvalidFieldException("[" + ids.size() + "]", invalid.rule());
        }
      }
      return new UserIds(ids);
    }
  }
}
