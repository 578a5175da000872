/** Order creation through the API. */
@NullMarked
package dev.doorbuster.order.placement;

import org.jspecify.annotations.NullMarked;
