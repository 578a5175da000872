/** Persists queued entries, allocates stock, and keeps Redis in sync with the database. */
@NullMarked
package dev.doorbuster.seckill.allocation;

import org.jspecify.annotations.NullMarked;
