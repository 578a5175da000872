package dev.doorbuster.stats.epoch;

import dev.doorbuster.platform.redis.LuaScripts;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Objects;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.core.StringRedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.stereotype.Repository;

/** The sequences that the data in Redis reflects. They outlive the processes that cached it. */
@Repository
class RedisSequenceRepository {
  private static final String KEY = "stats:sequences";
  private static final RedisScript<Long> PUBLISH =
      LuaScripts.loadLongScript("stats/publish-sequences");

  private final StringRedisTemplate redis;

  RedisSequenceRepository(RedisConnectionFactory connections) {
    redis = new StringRedisTemplate(connections);
  }

  SequenceVector findAll() {
    var values = new HashMap<String, Long>();
    for (var member : Objects.requireNonNull(redis.opsForZSet().rangeWithScores(KEY, 0, -1))) {
      values.put(
          Objects.requireNonNull(member.getValue()),
          Objects.requireNonNull(member.getScore()).longValue());
    }
    return new SequenceVector(values);
  }

  void mergeSequences(SequenceVector sequences) {
    var arguments = new ArrayList<>(List.of(Long.toString(sequences.getLowerBound())));
    sequences.values().forEach((name, value) -> arguments.addAll(List.of(value.toString(), name)));
    redis.execute(PUBLISH, List.of(KEY), arguments.toArray());
  }
}
