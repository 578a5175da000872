/** Sends domain events to the shop's HTTP endpoints, signed as Standard Webhooks. */
@NullMarked
package dev.doorbuster.push.webhook;

import org.jspecify.annotations.NullMarked;
