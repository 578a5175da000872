/** Sign-in with an API key. The services authorize each call. */
@NullMarked
package dev.doorbuster.console.security;

import org.jspecify.annotations.NullMarked;
