@NullMarked
package dev.doorbuster.distribution.messaging;

import org.jspecify.annotations.NullMarked;
