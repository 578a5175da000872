@NullMarked
package dev.doorbuster.platform.diagnostics;

import org.jspecify.annotations.NullMarked;
