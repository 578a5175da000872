@NullMarked
package dev.doorbuster.platform.messaging.parked;

import org.jspecify.annotations.NullMarked;
