package dev.doorbuster.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.http.HttpResponse;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** An HTTP response. Fields are addressed by dotted paths, such as {@code items.0.sku}. */
public record TestResponse(HttpResponse<byte[]> response) {

  public int getStatus() {
    return response.statusCode();
  }

  public @Nullable String getHeader(String name) {
    return response.headers().firstValue(name).orElse(null);
  }

  public byte[] getBytes() {
    return response.body();
  }

  public String getText() {
    return new String(getBytes(), UTF_8);
  }

  public JsonNode getJson() {
    return TestJson.MAPPER.readTree(getBytes());
  }

  /** Returns the field at {@code path}, and fails the test if it is missing. */
  public JsonNode getField(String path) {
    JsonNode value = getJson().at("/" + path.replace('.', '/'));
    if (value.isMissingNode()) {
      throw new AssertionError("Expected a field " + path + ", but " + this);
    }
    return value;
  }

  public String getString(String path) {
    return getField(path).asString();
  }

  public long getLong(String path) {
    return getField(path).longValue();
  }

  /** The {@code items} of a list's page. */
  public List<JsonNode> getItems() {
    return getField("items").valueStream().toList();
  }

  public TestResponse expectStatus(int status) {
    if (getStatus() != status) {
      throw new AssertionError("Expected " + status + ", but " + this);
    }
    return this;
  }

  /** Expects a problem with this status and {@code code}. */
  public TestResponse expectStatus(int status, String code) {
    if (!expectStatus(status).getString("code").equals(code)) {
      throw new AssertionError("Expected the code " + code + ", but " + this);
    }
    return this;
  }

  @Override
  public String toString() {
    String body = getText();
    return "%s returned %d %s"
        .formatted(
            response.request(), getStatus(), body.substring(0, Math.min(body.length(), 2000)));
  }
}
