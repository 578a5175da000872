/** Kafka consumer functions and event handlers. */
@NullMarked
package dev.doorbuster.push.messaging;

import org.jspecify.annotations.NullMarked;
