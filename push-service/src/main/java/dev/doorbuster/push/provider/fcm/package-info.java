/** App push through Firebase Cloud Messaging. */
@NullMarked
package dev.doorbuster.push.provider.fcm;

import org.jspecify.annotations.NullMarked;
