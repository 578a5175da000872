/** Pages that create, edit and monitor sales. */
@NullMarked
package dev.doorbuster.console.sales;

import org.jspecify.annotations.NullMarked;
