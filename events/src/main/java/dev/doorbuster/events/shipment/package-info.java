@NullMarked
package dev.doorbuster.events.shipment;

import org.jspecify.annotations.NullMarked;
