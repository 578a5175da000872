/** Contacts, their CSV import, and the unsubscribe and suppression lists. */
@NullMarked
package dev.doorbuster.push.contact;

import org.jspecify.annotations.NullMarked;
