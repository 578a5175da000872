/** The Redis client's behaviour in an outage, for the services that use Redis. */
@NullMarked
package dev.doorbuster.platform.redis;

import org.jspecify.annotations.NullMarked;
