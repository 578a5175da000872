/** Address changes, extensions, cancellations, payments, credits and refunds. */
@NullMarked
package dev.doorbuster.order.update;

import org.jspecify.annotations.NullMarked;
