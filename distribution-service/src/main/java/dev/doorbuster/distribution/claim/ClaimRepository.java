package dev.doorbuster.distribution.claim;

import jakarta.persistence.LockModeType;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.data.jpa.repository.JpaRepository;
import org.springframework.data.jpa.repository.Lock;
import org.springframework.data.jpa.repository.Query;

public interface ClaimRepository extends JpaRepository<Claim, UUID> {
  @Lock(LockModeType.PESSIMISTIC_WRITE)
  @Query("from Claim c where c.id = :id")
  Optional<Claim> findByIdForUpdate(UUID id);

  @Query("select c.id from Claim c where c.state = ACTIVE and c.expiresAt <= :now")
  List<UUID> findDueIds(Instant now);

  @Query("select count(c) from Claim c where c.state = LAPSED and c.onLapse = HOLD")
  long countLapsedOnHold();
}
