package dev.doorbuster.platform.diagnostics;

import java.util.ArrayList;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.springframework.boot.autoconfigure.condition.ConditionalOnBooleanProperty;
import org.springframework.boot.autoconfigure.condition.ConditionalOnClass;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.stereotype.Component;

/** Checks Redis persistence and eviction through INFO, since managed services disable CONFIG. */
@Component
@ConditionalOnClass(RedisConnectionFactory.class)
@ConditionalOnBooleanProperty(
    name = "doorbuster.without-redis",
    havingValue = false,
    matchIfMissing = true)
class RedisDurabilityCheck implements DurabilityCheck {
  private final RedisConnectionFactory redis;

  RedisDurabilityCheck(RedisConnectionFactory redis) {
    this.redis = redis;
  }

  @Override
  public List<String> findRisks() {
    try (var connection = redis.getConnection()) {
      var info = connection.serverCommands().info();
      return info == null ? List.of() : evaluate(info);
    }
  }

  private static List<String> evaluate(Properties info) {
    var risks = new ArrayList<String>();
    if (getValues(info, "maxmemory").anyMatch(bytes -> !bytes.equals("0"))
        && getValues(info, "maxmemory_policy").anyMatch(policy -> !policy.equals("noeviction"))) {
      risks.add(
          "Redis can evict queued entries and presence when it is full:"
              + " set maxmemory-policy noeviction.");
    }
    if (getValues(info, "aof_enabled").anyMatch("0"::equals)) {
      risks.add("Redis loses queued entries and presence when it restarts: set appendonly yes.");
    }
    return risks;
  }

  /** In a cluster, each property is prefixed with its node's address. */
  private static Stream<String> getValues(Properties info, String name) {
    return info.stringPropertyNames().stream()
        .filter(key -> key.equals(name) || key.endsWith("." + name))
        .map(info::getProperty);
  }
}
