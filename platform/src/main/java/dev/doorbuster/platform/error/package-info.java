@NullMarked
package dev.doorbuster.platform.error;

import org.jspecify.annotations.NullMarked;
