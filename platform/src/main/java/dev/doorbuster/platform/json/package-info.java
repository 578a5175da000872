@NullMarked
package dev.doorbuster.platform.json;

import org.jspecify.annotations.NullMarked;
