/** The history entries of each order. */
@NullMarked
package dev.doorbuster.order.history;

import org.jspecify.annotations.NullMarked;
