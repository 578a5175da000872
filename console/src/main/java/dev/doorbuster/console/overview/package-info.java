/** The overview page and the parked events page. */
@NullMarked
package dev.doorbuster.console.overview;

import org.jspecify.annotations.NullMarked;
