/** Pages for active users, retention, sign-ins and segments. */
@NullMarked
package dev.doorbuster.console.stats;

import org.jspecify.annotations.NullMarked;
