package dev.doorbuster.distribution.claim;

import dev.doorbuster.distribution.shipment.ClaimedShipmentsCompleted;
import dev.doorbuster.distribution.shipment.ShipmentRepository;
import dev.doorbuster.distribution.shipment.ShipmentService;
import dev.doorbuster.platform.batch.ItemResult;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.idempotency.IdempotencyKey;
import dev.doorbuster.platform.idempotency.IdempotencyService;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.platform.persistence.Uuids;
import java.time.Clock;
import java.util.List;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.springframework.context.event.EventListener;
import org.springframework.data.domain.Limit;
import org.springframework.stereotype.Service;

/** Creates, extends, releases and expires claims. */
@Service
class ClaimService {
  record CreateClaimCommand(IdempotencyKey key, CreateClaimRequest request) {}

  /** A command that fails with this does not consume its idempotency key. No client receives it. */
  private static final ApiException QUEUE_EMPTY =
      ApiException.conflict("queue_empty", "no shipment is pending");

  private final ClaimRepository claimRepository;
  private final ShipmentRepository shipmentRepository;
  private final ShipmentService shipmentService;
  private final IdempotencyService idempotencyService;
  private final Clock clock;

  ClaimService(
      ClaimRepository claimRepository,
      ShipmentRepository shipmentRepository,
      ShipmentService shipmentService,
      IdempotencyService idempotencyService,
      Clock clock) {
    this.claimRepository = claimRepository;
    this.shipmentRepository = shipmentRepository;
    this.shipmentService = shipmentService;
    this.idempotencyService = idempotencyService;
    this.clock = clock;
  }

  /** Returns the claim id for each command. */
  @RetryableTransactional
  public List<ItemResult<String>> createClaims(List<CreateClaimCommand> commands) {
    var results =
        idempotencyService.executeIdempotently(
            commands,
            CreateClaimCommand::key,
            CreateClaimCommand::request,
            command -> createClaim(command.request()).toString());
    return IntStream.range(0, commands.size())
        .mapToObj(i -> resolveEmptyClaim(results.get(i), commands.get(i)))
        .toList();
  }

  @RetryableTransactional
  public void extendClaim(UUID id, int leaseSeconds) {
    switch (lockClaim(id).extendLease(leaseSeconds, clock.instant())) {
      case EXTENDED -> {}
      case ALREADY_DONE ->
          throw ApiException.conflict("claim_done", "the claim is done: it holds no shipment");
      case ALREADY_REQUEUED ->
          throw ApiException.conflict(
              "claim_requeued", "the claim has lapsed, and its shipments were requeued");
    }
  }

  public void releaseClaim(UUID id) {
    updateAndRequeue(
        id,
        claim -> {
          claim.release();
          return true;
        });
  }

  /**
   * Expires each due claim in its own transaction. Requests that read or create claims call this
   * first, so that none sees an active claim past its {@code expiresAt}.
   */
  public void expireDueClaims() {
    for (var id : claimRepository.findDueIds(clock.instant())) {
      updateAndRequeue(id, claim -> claim.expireIfDue(clock.instant()));
    }
  }

  @EventListener
  public void onShipmentsCompleted(ClaimedShipmentsCompleted event) {
    event.countByClaimId().forEach((id, count) -> lockClaim(id).completeShipments(count));
  }

  private static ItemResult<String> resolveEmptyClaim(
      ItemResult<String> result, CreateClaimCommand command) {
    return result.equals(ItemResult.<String>failure(QUEUE_EMPTY))
        ? ItemResult.success(EmptyClaims.createId(command.key(), command.request()).toString())
        : result;
  }

  private UUID createClaim(CreateClaimRequest request) {
    var id = Uuids.generate();
    int claimedCount = 0;
    // A cancellation or another replica can lock a candidate first; the next oldest replaces it.
    while (claimedCount < request.resolveMax()) {
      var limit = Limit.of(request.resolveMax() - claimedCount);
      var candidateIds = shipmentRepository.findOldestPendingIds(limit);
      if (candidateIds.isEmpty()) {
        break;
      }
      claimedCount +=
          shipmentService.updateAll(
              candidateIds,
              locked ->
                  locked.values().stream()
                      .mapToInt(shipment -> shipment.tryClaim(id) ? 1 : 0)
                      .sum());
    }
    if (claimedCount == 0) {
      throw QUEUE_EMPTY;
    }
    claimRepository.save(
        new Claim(
            id,
            request.resolveOnLapse(),
            request.resolveLeaseSeconds(),
            claimedCount,
            clock.instant()));
    return id;
  }

  /**
   * Applies {@code change} to the claim, and requeues its shipments if that returns true. The
   * shipments are locked before the claim, as in a dispatch.
   */
  private void updateAndRequeue(UUID id, Predicate<Claim> change) {
    shipmentService.updateAll(
        shipmentRepository.findIdsByClaimId(id),
        locked -> {
          boolean requeue = change.test(lockClaim(id));
          if (requeue) {
            locked.values().forEach(shipment -> shipment.requeue(id));
          }
          return requeue;
        });
  }

  private Claim lockClaim(UUID id) {
    return claimRepository
        .findByIdForUpdate(id)
        .or(() -> EmptyClaims.findById(id, clock.instant()))
        .orElseThrow(() -> ApiException.notFound("claim", id));
  }
}
