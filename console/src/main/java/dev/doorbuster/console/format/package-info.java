/** Formatting of text, money, times and links. */
@NullMarked
package dev.doorbuster.console.format;

import org.jspecify.annotations.NullMarked;
