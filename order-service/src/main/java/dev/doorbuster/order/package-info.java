/** The order service: orders, payments and expiration. */
@NullMarked
package dev.doorbuster.order;

import org.jspecify.annotations.NullMarked;
