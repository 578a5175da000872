@NullMarked
package dev.doorbuster.platform.scheduling;

import org.jspecify.annotations.NullMarked;
