@NullMarked
package dev.doorbuster.platform.rollup;

import org.jspecify.annotations.NullMarked;
