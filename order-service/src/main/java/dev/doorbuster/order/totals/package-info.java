@NullMarked
package dev.doorbuster.order.totals;

import org.jspecify.annotations.NullMarked;
