/** Pages for claims, pick lists, shipments and dispatch uploads. */
@NullMarked
package dev.doorbuster.console.warehouse;

import org.jspecify.annotations.NullMarked;
