package dev.doorbuster.distribution.shipment;

import java.util.SortedMap;
import java.util.UUID;

/**
 * The number of each claim's shipments that the current transaction dispatched or rejected. The map
 * is sorted, so that claims are locked in id order.
 */
public record ClaimedShipmentsCompleted(SortedMap<UUID, Integer> countByClaimId) {}
