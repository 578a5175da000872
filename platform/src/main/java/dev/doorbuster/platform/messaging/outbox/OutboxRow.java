package dev.doorbuster.platform.messaging.outbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The events of one transaction, packed into one database row. Each takes three lines (topic, key
 * and JSON), none of which can contain a line break.
 */
final class OutboxRow {

  @SuppressWarnings("ArrayRecordComponent") // Passed on to Kafka and never compared.
  record OutboxMessage(String topic, byte[] key, byte[] payload) {}

  private final ByteArrayOutputStream lines = new ByteArrayOutputStream(4096);

  void add(String topic, String key, byte[] payload) {
    lines.writeBytes((topic + '\n' + key + '\n').getBytes(UTF_8));
    lines.writeBytes(payload);
    lines.write('\n');
  }

  int size() {
    return lines.size();
  }

  /** Returns the packed events and clears the buffer. */
  byte[] drain() {
    var packed = lines.toByteArray();
    lines.reset();
    return packed;
  }

  static List<OutboxMessage> unpack(byte[] packed) {
    var lines = new ArrayList<byte[]>();
    for (int start = 0, end = 0; end < packed.length; end++) {
      if (packed[end] == '\n') {
        lines.add(Arrays.copyOfRange(packed, start, end));
        start = end + 1;
      }
    }
    var messages = new ArrayList<OutboxMessage>();
    for (int i = 0; i < lines.size(); i += 3) {
      messages.add(
          new OutboxMessage(new String(lines.get(i), UTF_8), lines.get(i + 1), lines.get(i + 2)));
    }
    return messages;
  }
}
