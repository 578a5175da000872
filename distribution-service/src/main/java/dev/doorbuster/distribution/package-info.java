/** The distribution service: shipments, claims and dispatches. */
@NullMarked
package dev.doorbuster.distribution;

import org.jspecify.annotations.NullMarked;
