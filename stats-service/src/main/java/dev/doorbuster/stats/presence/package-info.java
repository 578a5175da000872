/** Online status. It is stored only in Redis; after a loss, the next heartbeats restore it. */
@NullMarked
package dev.doorbuster.stats.presence;

import org.jspecify.annotations.NullMarked;
