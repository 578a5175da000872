package dev.doorbuster.distribution.claim;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.MeterRegistry;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Expires leases, and exports the number of lapsed claims. Every replica runs it. */
@Component
class ClaimExpirationJob {
  private final ClaimService claimService;

  ClaimExpirationJob(ClaimService claimService, ClaimRepository repository, MeterRegistry meters) {
    this.claimService = claimService;
    Gauge.builder("doorbuster.claims.lapsed", repository::countLapsedOnHold)
        .description("Lapsed claims that hold shipments and need manual action")
        .register(meters);
  }

  @Scheduled(fixedDelayString = "500ms")
  void expireDueClaims() {
    claimService.expireDueClaims();
  }
}
