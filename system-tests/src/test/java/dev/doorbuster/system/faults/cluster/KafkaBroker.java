package dev.doorbuster.system.faults.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toMap;

import dev.doorbuster.events.Topic;
import dev.doorbuster.stores.Stores;
import dev.doorbuster.testkit.Polling;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import java.util.stream.IntStream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.OffsetSpec;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;

/**
 * The Kafka process and operations on its topics. Each operation creates its own client, so earlier
 * outages do not affect it.
 */
public record KafkaBroker(ControllableProcess process, Map<String, String> clientProperties) {
  private static final String DUPLICATE_HEADER = "copy";
  private static final List<TopicPartition> PARTITIONS =
      Arrays.stream(Topic.values())
          .flatMap(topic ->
              IntStream.range(0, Stores.PARTITIONS)
                  .mapToObj(index -> new TopicPartition(topic.kafkaName(), index)))
          .toList();

  /**
   * Republishes a copy of every original record, from the earliest offset, interleaved with new
   * records.
   */
  public void republishAllEvents() {
    var copies = new ArrayList<ProducerRecord<byte[], byte[]>>();
    var codec = new ByteArrayDeserializer();
    try (var consumer = new KafkaConsumer<>(getClientSettings(), codec, codec)) {
      consumer.assign(PARTITIONS);
      consumer.seekToBeginning(PARTITIONS);
      var endOffsets = consumer.endOffsets(PARTITIONS);
      while (PARTITIONS.stream()
          .anyMatch(partition -> consumer.position(partition) < endOffsets.get(partition))) {
        for (var original : consumer.poll(Duration.ofMillis(100))) {
          if (original.headers().lastHeader(DUPLICATE_HEADER) == null) {
            var copy =
                new ProducerRecord<>(
                    original.topic(), original.partition(), original.key(), original.value());
            copy.headers().add(DUPLICATE_HEADER, new byte[0]);
            copies.add(copy);
          }
        }
      }
    }
    sendRecords(copies);
  }

  public void sendToEveryPartition(String payload) {
    sendRecords(
        PARTITIONS.stream()
            .map(partition ->
                new ProducerRecord<byte[], byte[]>(
                    partition.topic(), partition.partition(), null, payload.getBytes(UTF_8)))
            .toList());
  }

  /** Waits until every partition has a leader, which happens some time after the port opens. */
  public void awaitLeaders() {
    try (var admin = Admin.create(getClientSettings())) {
      var _ = fetchEndOffsets(admin);
    }
  }

  /** Waits until every service's committed offsets reach the current end offsets. */
  public void awaitConsumed() {
    awaitConsumedBy(TestCluster.SERVICES);
  }

  public void awaitConsumedBy(List<String> services) {
    try (var admin = Admin.create(getClientSettings())) {
      var endOffsets = fetchEndOffsets(admin);
      for (var service : services) {
        Polling.await()
            .alias(service + " to consume its events")
            .pollInterval(Duration.ofMillis(200))
            .ignoreExceptions()
            .until(() ->
                admin
                    .listConsumerGroupOffsets("doorbuster." + service)
                    .partitionsToOffsetAndMetadata()
                    .get()
                    .entrySet()
                    .stream()
                    .allMatch(committed ->
                        committed.getValue().offset() >= endOffsets.get(committed.getKey())));
      }
    }
  }

  private static Map<TopicPartition, Long> fetchEndOffsets(Admin admin) {
    var latest =
        PARTITIONS.stream().collect(toMap(partition -> partition, _ -> OffsetSpec.latest()));
    return Polling.await()
        .alias("Kafka's end offsets")
        .ignoreExceptions()
        .until(() -> admin.listOffsets(latest).all().get(), _ -> true)
        .entrySet()
        .stream()
        .collect(toMap(Map.Entry::getKey, entry -> entry.getValue().offset()));
  }

  private void sendRecords(List<ProducerRecord<byte[], byte[]>> records) {
    var codec = new ByteArraySerializer();
    try (var producer = new KafkaProducer<>(getClientSettings(), codec, codec)) {
      for (var future : records.stream().map(producer::send).toList()) {
        future.get();
      }
    } catch (ExecutionException | InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  private Map<String, Object> getClientSettings() {
    var settings = new HashMap<String, Object>(clientProperties);
    settings.put("enable.metrics.push", false);
    return settings;
  }
}
