/** Workers that claim due deliveries under a lease, send them and record the results. */
@NullMarked
package dev.doorbuster.push.dispatch;

import org.jspecify.annotations.NullMarked;
