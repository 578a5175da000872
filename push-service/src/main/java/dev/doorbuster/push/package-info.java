/** The push service: the inbox, e-mail, SMS, app push, campaigns and webhooks. */
@NullMarked
package dev.doorbuster.push;

import org.jspecify.annotations.NullMarked;
