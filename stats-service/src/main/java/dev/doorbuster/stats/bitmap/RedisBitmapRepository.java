package dev.doorbuster.stats.bitmap;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.roaringbitmap.BitSetUtil;
import org.roaringbitmap.RoaringBitmap;
import org.springframework.data.redis.connection.RedisConnectionFactory;
import org.springframework.data.redis.core.RedisTemplate;
import org.springframework.data.redis.core.script.RedisScript;
import org.springframework.data.redis.serializer.RedisSerializer;
import org.springframework.stereotype.Repository;

/**
 * Stores a chunk's bitmap in Redis as an 8-byte version, an 8-byte count and the bits. They form
 * one value, so losing a key cannot separate the bits from their version. The bit order within a
 * byte is that of {@link java.util.BitSet}, which is the reverse of Redis's.
 */
@Repository
public class RedisBitmapRepository {

  /** Up to this many users are sent to Redis as offsets, and more as a bitmap. */
  public static final int MAX_SPARSE_USERS = 200;

  private static final int HEADER_BYTES = 16;

  /** The bytes that Redis adds to a string before rounding its allocation up to a power of two. */
  private static final int REDIS_OVERHEAD_BYTES = 16;

  private final RedisTemplate<String, byte[]> redis = new RedisTemplate<>();

  RedisBitmapRepository(RedisConnectionFactory connections) {
    redis.setConnectionFactory(connections);
    redis.setKeySerializer(RedisSerializer.string());
    redis.setValueSerializer(RedisSerializer.byteArray());
    redis.afterPropertiesSet();
  }

  /** A chunk's keys share a hash tag, so a script may combine them in a cluster. */
  public static String buildKey(int chunk, String name) {
    return "stats:{" + chunk + "}:" + name;
  }

  /** Returns a mutable key list that starts with the scratch key, as the scripts expect. */
  public static List<String> createScriptKeys(int chunk) {
    return new ArrayList<>(List.of(buildKey(chunk, "scratch")));
  }

  public <T> T runScript(RedisScript<T> script, List<String> keys, List<?> arguments) {
    var bytes =
        arguments.stream()
            .map(argument ->
                argument instanceof byte[] raw ? raw : argument.toString().getBytes(UTF_8));
    return Objects.requireNonNull(redis.execute(script, keys, bytes.toArray()));
  }

  /** A missing key's value is null. */
  public List<byte[]> getValues(List<String> keys) {
    return Objects.requireNonNull(redis.opsForValue().multiGet(keys));
  }

  /** Returns the size of the value. */
  public int putBitmap(String key, long version, RoaringBitmap users, Duration timeToLive) {
    var value = encodeBitmap(users);
    ByteBuffer.wrap(value).putLong(version).putLong(users.getCardinality());
    redis.opsForValue().set(key, value, timeToLive);
    return value.length;
  }

  public void deleteKeys(List<String> keys) {
    redis.unlink(keys);
  }

  /** Returns {@code leadingArguments} and a patch of {@code users}, as in {@code bitmaps.lua}. */
  public static List<Object> buildPatchArguments(RoaringBitmap users, Object... leadingArguments) {
    var arguments = new ArrayList<>(List.of(leadingArguments));
    arguments.add(computeValueSize(users));
    if (users.getCardinality() > MAX_SPARSE_USERS) {
      arguments.add(encodeBitmap(users));
    } else {
      arguments.add("");
      arguments.addAll(toRedisOffsets(users));
    }
    return arguments;
  }

  /** Converts {@code users} to Redis bit offsets, which include the header. */
  public static List<Integer> toRedisOffsets(RoaringBitmap users) {
    return users.stream().map(user -> HEADER_BYTES * 8 + (user ^ 7)).boxed().toList();
  }

  public static long readVersion(byte[] value) {
    return ByteBuffer.wrap(value).getLong();
  }

  public static ByteBuffer toBitBuffer(long[] words) {
    var bits = ByteBuffer.allocate(words.length * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    bits.asLongBuffer().put(words);
    return bits;
  }

  private static byte[] encodeBitmap(RoaringBitmap users) {
    var value = new byte[computeValueSize(users)];
    toBitBuffer(value).asLongBuffer().put(BitSetUtil.toLongArray(users));
    return value;
  }

  /** Skips the header of {@code value}, for {@link java.util.BitSet#valueOf(ByteBuffer)}. */
  public static ByteBuffer toBitBuffer(byte[] value) {
    return ByteBuffer.wrap(value).position(HEADER_BYTES).order(ByteOrder.LITTLE_ENDIAN);
  }

  /** Rounds up, so that values rarely grow and often have equal sizes, where BITOP is fastest. */
  private static int computeValueSize(RoaringBitmap users) {
    int requiredBytes = REDIS_OVERHEAD_BYTES + HEADER_BYTES + users.last() / 8;
    return Integer.highestOneBit(requiredBytes) * 2 - REDIS_OVERHEAD_BYTES;
  }
}
