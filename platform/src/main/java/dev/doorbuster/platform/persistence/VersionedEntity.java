package dev.doorbuster.platform.persistence;

import jakarta.persistence.Id;
import jakarta.persistence.MappedSuperclass;
import jakarta.persistence.Version;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** An entity with an assigned id, so that inserts batch, and a version against lost updates. */
@MappedSuperclass
public abstract class VersionedEntity {

  @Id private UUID id;

  /** Null until persisted, which makes Spring Data insert without a preceding select. */
  @Version private @Nullable Long version;

  protected VersionedEntity() {}

  protected VersionedEntity(UUID id) {
    this.id = id;
  }

  public UUID getId() {
    return id;
  }

  /** The version as last read or flushed. A change in this transaction shows after a flush. */
  public long getVersion() {
    return version == null ? 0 : version;
  }
}
