@NullMarked
package dev.doorbuster.events.sale;

import org.jspecify.annotations.NullMarked;
