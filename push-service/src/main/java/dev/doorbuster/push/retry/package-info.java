/** Retries failed and unknown deliveries of any origin on request. */
@NullMarked
package dev.doorbuster.push.retry;

import org.jspecify.annotations.NullMarked;
