/** Pages for order search, order details, credits and refunds. */
@NullMarked
package dev.doorbuster.console.orders;

import org.jspecify.annotations.NullMarked;
