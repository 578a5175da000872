/** The draw job, its ranking function, its beacon and its public proof. */
@NullMarked
package dev.doorbuster.seckill.draw;

import org.jspecify.annotations.NullMarked;
