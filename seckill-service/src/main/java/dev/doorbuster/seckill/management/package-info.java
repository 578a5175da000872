/** Creating, controlling and reading sales. */
@NullMarked
package dev.doorbuster.seckill.management;

import org.jspecify.annotations.NullMarked;
