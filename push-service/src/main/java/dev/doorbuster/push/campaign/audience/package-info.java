/** Resolves a campaign's audience into a stored list of recipients. */
@NullMarked
package dev.doorbuster.push.campaign.audience;

import org.jspecify.annotations.NullMarked;
