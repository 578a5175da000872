/** Runs a service on real stores, with HTTP and Kafka clients for black-box tests. */
@NullMarked
package dev.doorbuster.testkit;

import org.jspecify.annotations.NullMarked;
