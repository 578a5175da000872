@NullMarked
package dev.doorbuster.platform.paging;

import org.jspecify.annotations.NullMarked;
