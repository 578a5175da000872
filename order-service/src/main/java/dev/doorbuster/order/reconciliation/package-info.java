@NullMarked
package dev.doorbuster.order.reconciliation;

import org.jspecify.annotations.NullMarked;
