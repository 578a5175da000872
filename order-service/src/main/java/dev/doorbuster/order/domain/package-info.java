/** The order aggregate, and the service that locks, changes and publishes it. */
@NullMarked
package dev.doorbuster.order.domain;

import org.jspecify.annotations.NullMarked;
