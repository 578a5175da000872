/** Daily sign-ins and streaks. */
@NullMarked
package dev.doorbuster.stats.signin;

import org.jspecify.annotations.NullMarked;
