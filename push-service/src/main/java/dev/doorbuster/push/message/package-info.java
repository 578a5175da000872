/** Messages to one user: requested messages and order notifications. */
@NullMarked
package dev.doorbuster.push.message;

import org.jspecify.annotations.NullMarked;
