package dev.doorbuster.sample;

import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.platform.persistence.VersionedEntity;
import jakarta.persistence.Entity;
import java.time.Instant;

@Entity
class Note extends VersionedEntity {

  String userId;
  Instant writtenAt;

  protected Note() {}

  Note(String userId, Instant writtenAt) {
    super(Uuids.generate());
    this.userId = userId;
    this.writtenAt = writtenAt;
  }
}
