package dev.doorbuster.platform.diagnostics;

import static java.util.stream.Collectors.toMap;

import dev.doorbuster.platform.messaging.consumer.ConsumedTopics;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.ConfigEntry;
import org.apache.kafka.common.config.ConfigResource;
import org.apache.kafka.common.config.TopicConfig;
import org.springframework.kafka.core.KafkaAdmin;
import org.springframework.stereotype.Component;

/** Checks that Kafka cannot lose an acknowledged event, which the outbox has already deleted. */
@Component
class KafkaDurabilityCheck implements DurabilityCheck {
  private final KafkaAdmin kafka;
  private final List<String> topics;

  KafkaDurabilityCheck(KafkaAdmin kafka, ConsumedTopics consumedTopics) {
    this.kafka = kafka;
    this.topics = consumedTopics.getNames();
  }

  @Override
  public List<String> findRisks() throws ExecutionException, InterruptedException {
    var risks = new ArrayList<String>();
    try (var admin = Admin.create(kafka.getConfigurationProperties())) {
      for (var topic : admin.describeTopics(topics).allTopicNames().get().values()) {
        var resource = new ConfigResource(ConfigResource.Type.TOPIC, topic.name());
        var settings =
            admin.describeConfigs(List.of(resource)).all().get().values().stream()
                .flatMap(config -> config.entries().stream())
                .filter(setting -> setting.value() != null)
                .collect(toMap(ConfigEntry::name, ConfigEntry::value));
        int replicaCount = topic.partitions().getFirst().replicas().size();
        risks.addAll(evaluate(topic.name(), replicaCount, settings));
      }
    }
    return risks;
  }

  static List<String> evaluate(String topic, int replicaCount, Map<String, String> settings) {
    var risks = new ArrayList<String>();
    if ((replicaCount == 1 || "1".equals(settings.get(TopicConfig.MIN_IN_SYNC_REPLICAS_CONFIG)))
        && !"1".equals(settings.get(TopicConfig.FLUSH_MESSAGES_INTERVAL_CONFIG))) {
      risks.add(
          "Kafka can lose events of %s when one machine crashes: give it 3 replicas and min.insync.replicas=2, or flush.messages=1."
              .formatted(topic));
    }
    if ("true".equals(settings.get(TopicConfig.UNCLEAN_LEADER_ELECTION_ENABLE_CONFIG))) {
      risks.add(
          "Kafka can lose events of %s in a failover: set unclean.leader.election.enable=false."
              .formatted(topic));
    }
    if (settings.getOrDefault(TopicConfig.CLEANUP_POLICY_CONFIG, "").contains("compact")) {
      risks.add("Kafka can drop unread events of %s: set cleanup.policy=delete.".formatted(topic));
    }
    return risks;
  }
}
