@NullMarked
package dev.doorbuster.events.validation;

import org.jspecify.annotations.NullMarked;
