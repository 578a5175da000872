/** One HTTP interface for each service. */
@NullMarked
package dev.doorbuster.console.client;

import org.jspecify.annotations.NullMarked;
