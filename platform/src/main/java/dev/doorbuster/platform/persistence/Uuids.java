package dev.doorbuster.platform.persistence;

import com.fasterxml.uuid.Generators;
import com.fasterxml.uuid.NoArgGenerator;
import com.fasterxml.uuid.impl.UUIDUtil;
import dev.doorbuster.platform.error.ApiException;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** UUIDv7 ids. They increase with time, so primary key order is also creation order. */
public final class Uuids {

  private static final NoArgGenerator GENERATOR = Generators.timeBasedEpochGenerator();

  private Uuids() {}

  public static UUID generate() {
    return GENERATOR.generate();
  }

  /** The lowest id of that millisecond, for time range queries on an id index. */
  public static UUID lowerBoundAt(Instant time) {
    return new UUID(Math.max(0, time.toEpochMilli()) << 16, 0);
  }

  public static Optional<UUID> tryParse(String text) {
    try {
      return Optional.of(UUIDUtil.uuid(text));
    } catch (NumberFormatException _) {
      return Optional.empty();
    }
  }

  /** Ids are opaque to clients, so a malformed id gets 404. */
  public static UUID parseOrNotFound(String resourceType, String text) {
    return tryParse(text).orElseThrow(() -> ApiException.notFound(resourceType, text));
  }

  public static byte[] toBytes(UUID id) {
    return UUIDUtil.asByteArray(id);
  }

  public static UUID fromBytes(byte[] bytes) {
    return UUIDUtil.uuid(bytes);
  }
}
