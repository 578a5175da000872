/** A message to many recipients: its state, definition and counts. */
@NullMarked
package dev.doorbuster.push.campaign;

import org.jspecify.annotations.NullMarked;
