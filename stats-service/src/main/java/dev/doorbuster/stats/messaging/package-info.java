@NullMarked
package dev.doorbuster.stats.messaging;

import org.jspecify.annotations.NullMarked;
