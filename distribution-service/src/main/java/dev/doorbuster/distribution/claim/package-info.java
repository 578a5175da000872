/** Leases on batches of shipments, so that no two workers pack the same shipment. */
@NullMarked
package dev.doorbuster.distribution.claim;

import org.jspecify.annotations.NullMarked;
