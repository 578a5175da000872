/** The service's settings. */
@NullMarked
package dev.doorbuster.order.config;

import org.jspecify.annotations.NullMarked;
