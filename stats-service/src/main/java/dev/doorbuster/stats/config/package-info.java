@NullMarked
package dev.doorbuster.stats.config;

import org.jspecify.annotations.NullMarked;
