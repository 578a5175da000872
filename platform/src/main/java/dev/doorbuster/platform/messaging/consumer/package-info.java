@NullMarked
package dev.doorbuster.platform.messaging.consumer;

import org.jspecify.annotations.NullMarked;
