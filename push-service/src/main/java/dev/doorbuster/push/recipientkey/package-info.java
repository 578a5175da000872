/** The secret key of opt-out hashes and unsubscribe links. */
@NullMarked
package dev.doorbuster.push.recipientkey;

import org.jspecify.annotations.NullMarked;
