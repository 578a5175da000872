/** The {@code doorbuster} command, which runs the whole system on one machine. */
@NullMarked
package dev.doorbuster.launcher;

import org.jspecify.annotations.NullMarked;
