/** Starts the current build on data written by release 0.1.0: {@code mvn -Pupgrade verify}. */
@NullMarked
package dev.doorbuster.system.upgrade;

import org.jspecify.annotations.NullMarked;
