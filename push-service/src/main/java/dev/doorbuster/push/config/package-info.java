/** Configuration properties. */
@NullMarked
package dev.doorbuster.push.config;

import org.jspecify.annotations.NullMarked;
