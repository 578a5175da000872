package dev.doorbuster.distribution.totals;

import dev.doorbuster.distribution.claim.ClaimRepository;
import dev.doorbuster.events.shipment.ShipmentState;
import dev.doorbuster.platform.rollup.IdTimeRange;
import dev.doorbuster.platform.rollup.RollupDefinition;
import dev.doorbuster.platform.rollup.RollupRepository;
import dev.doorbuster.platform.rollup.RollupTotal;
import java.util.List;
import java.util.Map;
import org.springframework.stereotype.Service;

@Service
class ShipmentTotalsService {
  /**
   * Shipment counts by state. The last three components ignore {@code since}.
   *
   * @param pending the number of unclaimed shipments
   * @param processing the number of claimed shipments
   * @param lapsedClaims the number of lapsed claims that hold shipments and need manual action
   */
  record ShipmentTotalsResponse(
      long total,
      Map<ShipmentState, Long> counts,
      long pending,
      long processing,
      long lapsedClaims) {}

  static final RollupDefinition ROLLUP =
      new RollupDefinition("shipment", null, List.of(), List.of());

  private final RollupRepository rollupRepository;
  private final ClaimRepository claimRepository;

  ShipmentTotalsService(RollupRepository rollupRepository, ClaimRepository claimRepository) {
    this.rollupRepository = rollupRepository;
    this.claimRepository = claimRepository;
  }

  ShipmentTotalsResponse getTotals(IdTimeRange range) {
    var inRange = rollupRepository.findTotals(ROLLUP, null, range);
    var allTime =
        range.equals(IdTimeRange.ALL)
            ? inRange
            : rollupRepository.findTotals(ROLLUP, null, IdTimeRange.ALL);
    var allTimeCounts = RollupTotal.countByState(allTime, ShipmentState.class);
    return new ShipmentTotalsResponse(
        RollupTotal.countRows(inRange),
        RollupTotal.countByState(inRange, ShipmentState.class),
        allTimeCounts.getOrDefault(ShipmentState.PENDING, 0L),
        allTimeCounts.getOrDefault(ShipmentState.PROCESSING, 0L),
        claimRepository.countLapsedOnHold());
  }
}
