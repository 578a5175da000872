/** Signed unsubscribe links and the page that they open. */
@NullMarked
package dev.doorbuster.push.consent;

import org.jspecify.annotations.NullMarked;
