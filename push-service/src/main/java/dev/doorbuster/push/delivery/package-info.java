/** One durable row per recipient, which is the queue entry, the result and the inbox message. */
@NullMarked
package dev.doorbuster.push.delivery;

import org.jspecify.annotations.NullMarked;
