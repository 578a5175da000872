/** SMS through Alibaba Cloud. */
@NullMarked
package dev.doorbuster.push.provider.alibaba;

import org.jspecify.annotations.NullMarked;
