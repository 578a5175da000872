/** Deletes data on user erasure and after the retention period. */
@NullMarked
package dev.doorbuster.push.erasure;

import org.jspecify.annotations.NullMarked;
