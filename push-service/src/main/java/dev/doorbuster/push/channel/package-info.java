/** Connects each channel to its provider, and exposes the channel's state. */
@NullMarked
package dev.doorbuster.push.channel;

import org.jspecify.annotations.NullMarked;
