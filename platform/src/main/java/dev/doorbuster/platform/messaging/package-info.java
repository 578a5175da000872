@NullMarked
package dev.doorbuster.platform.messaging;

import org.jspecify.annotations.NullMarked;
