package dev.doorbuster.distribution.claim;

import dev.doorbuster.distribution.claim.ClaimService.CreateClaimCommand;
import dev.doorbuster.platform.batch.RequestBatcher;
import dev.doorbuster.platform.batch.RequestBatcherFactory;
import dev.doorbuster.platform.idempotency.IdempotencyKey;
import java.util.UUID;
import org.springframework.stereotype.Component;

/**
 * Serializes a replica's claim requests on one thread. Every request targets the oldest pending
 * shipments, so this leaves only different replicas to contend for their row locks.
 */
@Component
class ClaimBatcher {
  /** A claim locks up to 1,000 shipments, and their cancellations wait for the commit. */
  private static final int CLAIMS_PER_TRANSACTION = 4;

  private final RequestBatcher<CreateClaimCommand, String> batcher;

  ClaimBatcher(ClaimService claimService, RequestBatcherFactory batcherFactory) {
    this.batcher =
        batcherFactory.start(
            "claims",
            CLAIMS_PER_TRANSACTION,
            commands -> {
              claimService.expireDueClaims();
              return claimService.createClaims(commands);
            });
  }

  UUID createClaim(IdempotencyKey key, CreateClaimRequest request) {
    return UUID.fromString(batcher.submitAndWait(new CreateClaimCommand(key, request)));
  }
}
