@NullMarked
package dev.doorbuster.events.push;

import org.jspecify.annotations.NullMarked;
