/** User erasure. It starts here, because only orders show whether an address is still needed. */
@NullMarked
package dev.doorbuster.order.erasure;

import org.jspecify.annotations.NullMarked;
