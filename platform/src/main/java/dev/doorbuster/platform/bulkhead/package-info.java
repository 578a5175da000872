/** Divides a replica's request permits and database connections between kinds of work. */
@NullMarked
package dev.doorbuster.platform.bulkhead;

import org.jspecify.annotations.NullMarked;
