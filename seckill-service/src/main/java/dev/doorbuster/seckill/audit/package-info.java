/** Compares the persisted entries with the sale's stock counters and with Redis. */
@NullMarked
package dev.doorbuster.seckill.audit;

import org.jspecify.annotations.NullMarked;
