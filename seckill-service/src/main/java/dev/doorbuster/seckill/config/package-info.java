@NullMarked
package dev.doorbuster.seckill.config;

import org.jspecify.annotations.NullMarked;
