package dev.doorbuster.stores;

import java.util.Locale;

/** Where a private database and Redis come from. Kafka runs from its jars in both cases. */
public enum StoreKind {
  /** File-based H2, and the Redis executable that is bundled in a jar. */
  EMBEDDED,
  /** The installed MySQL or MariaDB, and Redis or Valkey. */
  SYSTEM;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
