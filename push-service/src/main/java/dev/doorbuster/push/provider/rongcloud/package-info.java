/** App push through RongCloud. */
@NullMarked
package dev.doorbuster.push.provider.rongcloud;

import org.jspecify.annotations.NullMarked;
