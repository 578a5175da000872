/** E-mail over pooled SMTP connections. */
@NullMarked
package dev.doorbuster.push.provider.smtp;

import org.jspecify.annotations.NullMarked;
