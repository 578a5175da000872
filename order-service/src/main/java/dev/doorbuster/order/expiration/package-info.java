/** Expiration of unpaid orders. */
@NullMarked
package dev.doorbuster.order.expiration;

import org.jspecify.annotations.NullMarked;
