/** Sign-ins, activity and presence. Redis is a read cache; the database is the source of truth. */
@NullMarked
package dev.doorbuster.stats;

import org.jspecify.annotations.NullMarked;
