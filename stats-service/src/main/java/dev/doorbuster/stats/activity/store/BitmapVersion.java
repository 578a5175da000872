package dev.doorbuster.stats.activity.store;

/** A committed version of a bitmap. A read must reflect version {@code number} or a later one. */
public record BitmapVersion(BitmapKey key, long number) {}
