@NullMarked
package dev.doorbuster.events.order;

import org.jspecify.annotations.NullMarked;
