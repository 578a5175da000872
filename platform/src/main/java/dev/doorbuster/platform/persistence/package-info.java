@NullMarked
package dev.doorbuster.platform.persistence;

import org.jspecify.annotations.NullMarked;
