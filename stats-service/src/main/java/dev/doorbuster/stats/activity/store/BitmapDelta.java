package dev.doorbuster.stats.activity.store;

import org.roaringbitmap.RoaringBitmap;

/** The users that {@code version} added, or all users up to it once deltas are merged. */
record BitmapDelta(BitmapVersion version, RoaringBitmap users) {}
