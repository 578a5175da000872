@NullMarked
package dev.doorbuster.seckill.messaging;

import org.jspecify.annotations.NullMarked;
