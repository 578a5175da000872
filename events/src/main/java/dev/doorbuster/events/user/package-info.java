@NullMarked
package dev.doorbuster.events.user;

import org.jspecify.annotations.NullMarked;
