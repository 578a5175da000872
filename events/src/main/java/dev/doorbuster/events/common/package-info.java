@NullMarked
package dev.doorbuster.events.common;

import org.jspecify.annotations.NullMarked;
