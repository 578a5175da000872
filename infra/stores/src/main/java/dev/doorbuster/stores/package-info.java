/** Starts a private database, Redis and Kafka on loopback, for the launcher and for tests. */
@NullMarked
package dev.doorbuster.stores;

import org.jspecify.annotations.NullMarked;
