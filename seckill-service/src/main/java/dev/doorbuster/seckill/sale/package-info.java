/** The sale entity, its terms and its cached snapshots. */
@NullMarked
package dev.doorbuster.seckill.sale;

import org.jspecify.annotations.NullMarked;
