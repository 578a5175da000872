@NullMarked
package dev.doorbuster.platform.messaging.outbox;

import org.jspecify.annotations.NullMarked;
