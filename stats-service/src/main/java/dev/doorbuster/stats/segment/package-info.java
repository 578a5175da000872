/** Sets of users, described by expressions over activity and presence. */
@NullMarked
package dev.doorbuster.stats.segment;

import org.jspecify.annotations.NullMarked;
