/** The entry endpoint, which takes the peak load. Nothing here blocks a request thread. */
@NullMarked
package dev.doorbuster.seckill.admission;

import org.jspecify.annotations.NullMarked;
