/** Flash sales. Redis admits entries to a list, and the database decides who wins. */
@NullMarked
package dev.doorbuster.seckill;

import org.jspecify.annotations.NullMarked;
