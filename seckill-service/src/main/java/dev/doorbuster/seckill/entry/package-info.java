/** Entry persistence, lookup, listing and long polling. */
@NullMarked
package dev.doorbuster.seckill.entry;

import org.jspecify.annotations.NullMarked;
