/** The HTTP API that creates, previews and controls campaigns. */
@NullMarked
package dev.doorbuster.push.campaign.management;

import org.jspecify.annotations.NullMarked;
