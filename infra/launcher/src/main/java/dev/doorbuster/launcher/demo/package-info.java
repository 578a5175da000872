/** The demo, which uses only the public API and modifies only the data that it created. */
@NullMarked
package dev.doorbuster.launcher.demo;

import org.jspecify.annotations.NullMarked;
