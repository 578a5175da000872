@NullMarked
package dev.doorbuster.platform.web.fastpath;

import org.jspecify.annotations.NullMarked;
