/** Messages that sale and order events trigger. */
@NullMarked
package dev.doorbuster.push.notification;

import org.jspecify.annotations.NullMarked;
