/** Read endpoints and metrics. */
@NullMarked
package dev.doorbuster.order.query;

import org.jspecify.annotations.NullMarked;
