package dev.doorbuster.platform.messaging;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import dev.doorbuster.events.EventType;
import dev.doorbuster.platform.json.Json;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;
import tools.jackson.dataformat.yaml.YAMLMapper;

/** Checks docs/asyncapi.yaml against the serialized events. */
class AsyncApiTest {
  private static final JsonNode DOCUMENT =
      new YAMLMapper().readTree(Path.of("../docs/asyncapi.yaml"));

  @Test
  void documentListsExactlyTheEventTypesOfEachTopic() {
    var described =
        DOCUMENT.get("channels").valueStream().flatMap(channel -> getEventTypes(channel).stream());
    assertThat(described)
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(EventType.values())
                .map(type -> type.topic().kafkaName() + " " + type.wireName())
                .toList());
  }

  @ParameterizedTest
  @EnumSource
  void serializedEventEqualsExampleAndMatchesSchema(EventType type) {
    var example = (ObjectNode) getMessage(type).at("/examples/0/payload").deepCopy();
    example.put("type", type.wireName());

    var event = CloudEventCodec.read(Json.MAPPER.writeValueAsBytes(example), type, Instant.EPOCH);
    var written = Json.MAPPER.readTree(CloudEventCodec.write(event, null));

    assertThat((Object) written).isEqualTo(example);
    var schema = (ObjectNode) getMessage(type).get("payload").deepCopy();
    schema.set("components", DOCUMENT.get("components"));
    var schemas = SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7);
    assertThat(schemas.getSchema(schema).validate(written)).isEmpty();
  }

  @ParameterizedTest
  @EnumSource
  void schemaMatchesRecordComponents(EventType type) {
    assertDescribes(
        resolveReference(getMessage(type).at("/payload/properties/data")), type.dataType());
  }

  private static void assertDescribes(JsonNode schema, Type type) {
    if (type instanceof ParameterizedType list && list.getRawType().equals(List.class)) {
      assertDescribes(resolveReference(schema.get("items")), list.getActualTypeArguments()[0]);
    } else if (type instanceof Class<?> kind && kind.isEnum()) {
      JsonNode values = Json.MAPPER.valueToTree(kind.getEnumConstants());
      assertThat((Object) schema.get("enum")).isEqualTo(values);
    } else if (type instanceof Class<?> kind && kind.isRecord()) {
      var fields = List.of(kind.getRecordComponents());
      assertThat(schema.get("properties").propertyNames())
          .containsExactlyElementsOf(fields.stream().map(RecordComponent::getName).toList());
      var required = schema.get("required").valueStream().map(JsonNode::asString).toList();
      for (var field : fields) {
        var property = resolveReference(schema.get("properties").get(field.getName()));
        boolean nullable = field.getAnnotatedType().isAnnotationPresent(Nullable.class);
        assertThat(required.contains(field.getName())).as("%s", field).isNotEqualTo(nullable);
        assertThat(property.path("type").isArray()).as("%s", field).isEqualTo(nullable);
        assertDescribes(property, field.getGenericType());
      }
    }
  }

  private static List<String> getEventTypes(JsonNode channel) {
    return channel
        .get("messages")
        .valueStream()
        .flatMap(
            message -> resolveReference(message).at("/payload/properties/type/enum").valueStream())
        .map(type -> channel.get("address").asString() + " " + type.asString())
        .toList();
  }

  private static JsonNode getMessage(EventType type) {
    return DOCUMENT.requiredAt("/components/messages/" + type.dataType().getSimpleName());
  }

  private static JsonNode resolveReference(JsonNode node) {
    return node.has("$ref") ? DOCUMENT.requiredAt(node.get("$ref").asString().substring(1)) : node;
  }
}
