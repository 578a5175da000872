@NullMarked
package dev.doorbuster.platform.security;

import org.jspecify.annotations.NullMarked;
