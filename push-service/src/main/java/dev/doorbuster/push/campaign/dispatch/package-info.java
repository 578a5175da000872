/** Advances active campaigns, and creates and prepares their deliveries. */
@NullMarked
package dev.doorbuster.push.campaign.dispatch;

import org.jspecify.annotations.NullMarked;
