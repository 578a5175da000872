/** The exception for service errors and invalid form input. */
@NullMarked
package dev.doorbuster.console.error;

import org.jspecify.annotations.NullMarked;
