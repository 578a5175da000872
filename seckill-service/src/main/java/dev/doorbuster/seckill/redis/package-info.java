/** A sale's Redis keys: the state hash, the entrants hash and the entry queue. */
@NullMarked
package dev.doorbuster.seckill.redis;

import org.jspecify.annotations.NullMarked;
