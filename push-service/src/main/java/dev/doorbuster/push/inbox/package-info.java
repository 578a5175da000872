/** A user's inbox messages and the broadcasts to all users, as one list. */
@NullMarked
package dev.doorbuster.push.inbox;

import org.jspecify.annotations.NullMarked;
