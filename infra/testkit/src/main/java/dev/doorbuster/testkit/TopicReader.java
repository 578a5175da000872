package dev.doorbuster.testkit;

import dev.doorbuster.events.Topic;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.kafka.clients.consumer.Consumer;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.StringDeserializer;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/** Reads a topic from the earliest offset on demand, and caches the records. */
final class TopicReader {

  private final Topic topic;
  private final Consumer<String, String> consumer;
  private final List<JsonNode> records = new ArrayList<>();

  TopicReader(Map<String, Object> connection, Topic topic) {
    this.topic = topic;
    var settings = new HashMap<>(connection);
    settings.put("auto.offset.reset", "earliest");
    settings.put("fetch.max.wait.ms", 10);
    consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new StringDeserializer());
  }

  List<JsonNode> readAll() {
    if (consumer.assignment().isEmpty()) {
      consumer.assign(
          consumer.partitionsFor(topic.kafkaName()).stream()
              .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
              .toList());
    }
    consumer.endOffsets(consumer.assignment()).forEach(this::readUpTo);
    return List.copyOf(records);
  }

  private void readUpTo(TopicPartition partition, long end) {
    while (consumer.position(partition) < end) {
      for (var record : consumer.poll(Duration.ofMillis(100))) {
        try {
          records.add(TestJson.parse(String.valueOf(record.value())));
        } catch (JacksonException _) {
          // Some tests publish malformed JSON on purpose.
        }
      }
    }
  }

  void close() {
    consumer.close();
  }
}
