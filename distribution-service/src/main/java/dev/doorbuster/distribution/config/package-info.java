/** The service's settings. */
@NullMarked
package dev.doorbuster.distribution.config;

import org.jspecify.annotations.NullMarked;
