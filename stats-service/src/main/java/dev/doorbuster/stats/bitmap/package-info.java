/** The partitioning of bitmaps into chunks, and their encoding in Redis. */
@NullMarked
package dev.doorbuster.stats.bitmap;

import org.jspecify.annotations.NullMarked;
