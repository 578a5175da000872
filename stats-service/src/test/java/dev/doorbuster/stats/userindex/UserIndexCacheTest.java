package dev.doorbuster.stats.userindex;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UserIndexCacheTest {
  @Test
  void cacheKeepsEveryEntryUpToMaxSizeAndIsThenCleared() {
    var cache = new UserIndexCache(5000);
    IntStream.rangeClosed(1, 5000).forEach(index -> cache.putIndexes(Map.of("u" + index, index)));

    assertThat(IntStream.rangeClosed(1, 5000))
        .allMatch(index -> cache.getIndex("u" + index) == index);
    assertThat(cache.getIndex("U1")).isEqualTo(UserIndexCache.UNKNOWN);

    cache.putIndexes(Map.of("next", 5001));
    assertThat(cache.getIndex("next")).isEqualTo(5001);
    assertThat(cache.getIndex("u1")).isEqualTo(UserIndexCache.UNKNOWN);
  }
}
