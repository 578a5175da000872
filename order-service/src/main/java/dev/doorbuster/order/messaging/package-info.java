@NullMarked
package dev.doorbuster.order.messaging;

import org.jspecify.annotations.NullMarked;
