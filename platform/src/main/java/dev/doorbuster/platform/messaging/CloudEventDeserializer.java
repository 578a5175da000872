package dev.doorbuster.platform.messaging;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.doorbuster.platform.json.Json;
import java.io.ByteArrayOutputStream;
import java.util.LinkedHashMap;
import org.apache.kafka.common.header.Headers;
import org.apache.kafka.common.serialization.Deserializer;
import org.springframework.util.StringUtils;

/**
 * Converts a CloudEvent in binary mode to structured mode, so that handlers and parked events see
 * one format. It never parses the value: an exception here would block the partition.
 */
public final class CloudEventDeserializer implements Deserializer<byte[]> {

  private static final String ATTRIBUTE_PREFIX = "ce_";

  @Override
  public byte[] deserialize(String topic, byte[] value) {
    return value;
  }

  @Override
  public byte[] deserialize(String topic, Headers headers, byte[] value) {
    if (!isBinaryMode(headers)) {
      return value;
    }
    var attributes = new LinkedHashMap<String, String>();
    for (var header : headers) {
      if (header.key().startsWith(ATTRIBUTE_PREFIX) && header.value() != null) {
        attributes.put(
            header.key().substring(ATTRIBUTE_PREFIX.length()), new String(header.value(), UTF_8));
      }
    }
    var attributesJson = Json.MAPPER.writeValueAsBytes(attributes);
    var envelope = new ByteArrayOutputStream();
    envelope.write(attributesJson, 0, attributesJson.length - 1); // Omits the closing brace.
    envelope.writeBytes(",\"data\":".getBytes(UTF_8));
    envelope.writeBytes(value);
    envelope.write('}');
    return envelope.toByteArray();
  }

  /** A record without any header is in structured mode, which plain producers rely on. */
  private static boolean isBinaryMode(Headers headers) {
    return !getHeaderText(headers, ATTRIBUTE_PREFIX + "specversion").isEmpty()
        && !StringUtils.startsWithIgnoreCase(
            getHeaderText(headers, "content-type"), "application/cloudevents");
  }

  private static String getHeaderText(Headers headers, String name) {
    var header = headers.lastHeader(name);
    return header == null || header.value() == null ? "" : new String(header.value(), UTF_8);
  }
}
