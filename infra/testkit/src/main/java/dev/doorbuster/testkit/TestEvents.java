package dev.doorbuster.testkit;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.Topic;
import dev.doorbuster.events.common.EventData;
import java.time.Instant;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.Producer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringSerializer;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** Publishes and reads events as another system on the same Kafka would. */
public final class TestEvents implements AutoCloseable {

  private static @Nullable TestEvents shared;

  private final Map<String, Object> settings;
  private final Producer<String, byte[]> producer;
  private final Admin admin;
  private final Map<Topic, TopicReader> readers = new EnumMap<>(Topic.class);

  public TestEvents(Map<String, String> clientProperties) {
    settings = new HashMap<>(clientProperties);
    settings.put("retry.backoff.ms", 20);
    producer = new KafkaProducer<>(settings, new StringSerializer(), new ByteArraySerializer());
    admin = Admin.create(settings);
  }

  /** Returns the shared instance for the Kafka of {@link TestStores}. */
  public static synchronized TestEvents get() {
    if (shared == null) {
      shared = new TestEvents(TestStores.get().kafkaClientProperties());
      TestStores.registerCleanup(shared::close);
    }
    return shared;
  }

  /** Creates an event with a random id and the current time, without publishing it. */
  public static <D extends EventData> Event<D> createEvent(EventType type, D data) {
    return new Event<>(UUID.randomUUID().toString(), "/tests", type, Instant.now(), data);
  }

  /** Returns the published event, which can be published again as a duplicate. */
  public <D extends EventData> Event<D> publish(EventType type, D data) {
    Event<D> event = createEvent(type, data);
    publish(event);
    return event;
  }

  public void publish(Event<?> event) {
    publishAll(List.of(event));
  }

  /** Blocks until the broker has acknowledged all {@code events}. */
  public void publishAll(List<? extends Event<?>> events) {
    events.stream()
        .map(event ->
            sendRecord(event.type().topic(), event.data().key(), toCloudEvent(event), Map.of()))
        .toList()
        .forEach(CompletableFuture::join);
  }

  public void publishRaw(Topic topic, @Nullable String key, String value) {
    publishRaw(topic, key, value, Map.of());
  }

  public void publishRaw(
      Topic topic, @Nullable String key, String value, Map<String, String> headers) {
    sendRecord(topic, key, value, headers).join();
  }

  /** Serializes {@code event} to its CloudEvents wire format. */
  public static String toCloudEvent(Event<?> event) {
    return TestJson.write(
        Map.of(
            "specversion", "1.0",
            "id", event.id(),
            "source", event.source(),
            "type", event.type().wireName(),
            "time", event.time(),
            "data", event.data()));
  }

  /** Returns all JSON records on {@code topic}, including those that tests published. */
  public synchronized List<JsonNode> readRecords(Topic topic) {
    return readers.computeIfAbsent(topic, _ -> new TopicReader(settings, topic)).readAll();
  }

  /** Returns the events of {@code type} whose data matches {@code filter}, including duplicates. */
  public <D extends EventData> List<Event<D>> findPublished(
      EventType type, Class<D> data, Predicate<? super D> filter) {
    return readRecords(type.topic()).stream()
        .filter(json -> type.wireName().equals(json.path("type").stringValue(null)))
        .<Event<D>>mapMulti((json, events) -> {
          try {
            Instant time = Instant.parse(json.path("time").asString());
            D value = TestJson.MAPPER.treeToValue(json.required("data"), data);
            events.accept(
                new Event<>(
                    json.path("id").asString(), json.path("source").asString(), type, time, value));
          } catch (RuntimeException malformed) {
            // Tests publish malformed events on purpose, but a service must not.
            if (json.path("source").asString("").contains("doorbuster")) {
              throw malformed;
            }
          }
        })
        .filter(event -> filter.test(event.data()))
        .toList();
  }

  /** Waits for the first event of {@code type} whose data matches {@code filter}. */
  public <D extends EventData> Event<D> awaitEvent(
      EventType type, Class<D> data, Predicate<? super D> filter) {
    return Polling.await()
        .alias("an event " + type.wireName())
        .until(() -> findPublished(type, data, filter), events -> !events.isEmpty())
        .getFirst();
  }

  /**
   * Waits until the active consumer groups have no lag, so that a test can assert that an event had
   * no effect.
   */
  public void awaitConsumed() {
    Polling.await().alias("consumers to catch up").until(new ConsumerLag(admin)::isZero);
  }

  private CompletableFuture<Void> sendRecord(
      Topic topic, @Nullable String key, String value, Map<String, String> headers) {
    var record = new ProducerRecord<>(topic.kafkaName(), key, value.getBytes(UTF_8));
    headers.forEach((name, text) -> record.headers().add(name, text.getBytes(UTF_8)));
    var sent = new CompletableFuture<Void>();
    var _ =
        producer.send(
            record,
            (_, failure) -> {
              if (failure == null) {
                sent.complete(null);
              } else {
                sent.completeExceptionally(failure);
              }
            });
    return sent;
  }

  @Override
  public synchronized void close() {
    readers.values().forEach(TopicReader::close);
    producer.close();
    admin.close();
  }
}
