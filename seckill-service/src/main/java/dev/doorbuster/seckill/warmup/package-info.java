/** Synthetic load before readiness, because a JVM is many times slower before JIT compilation. */
@NullMarked
package dev.doorbuster.seckill.warmup;

import org.jspecify.annotations.NullMarked;
