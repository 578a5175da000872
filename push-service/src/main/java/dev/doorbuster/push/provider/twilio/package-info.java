/** SMS through Twilio, and its status callbacks. */
@NullMarked
package dev.doorbuster.push.provider.twilio;

import org.jspecify.annotations.NullMarked;
