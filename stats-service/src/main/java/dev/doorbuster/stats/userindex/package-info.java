/** The mapping between user ids and bit indexes. */
@NullMarked
package dev.doorbuster.stats.userindex;

import org.jspecify.annotations.NullMarked;
