/** Configuration properties. */
@NullMarked
package dev.doorbuster.console.config;

import org.jspecify.annotations.NullMarked;
