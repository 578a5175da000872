/** The shipment aggregate, and the service that locks, changes and publishes it. */
@NullMarked
package dev.doorbuster.distribution.shipment;

import org.jspecify.annotations.NullMarked;
