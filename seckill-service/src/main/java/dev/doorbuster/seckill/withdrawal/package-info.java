/** Withdrawals, exclusions and erasures of entries. */
@NullMarked
package dev.doorbuster.seckill.withdrawal;

import org.jspecify.annotations.NullMarked;
