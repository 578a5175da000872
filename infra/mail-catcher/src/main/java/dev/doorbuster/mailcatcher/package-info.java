/** A local SMTP server that retains mails for inspection and never relays them. */
@NullMarked
package dev.doorbuster.mailcatcher;

import org.jspecify.annotations.NullMarked;
