package dev.doorbuster.console.client.model;

import java.time.LocalDate;
import java.util.Set;

/** A user's sign-in days and streaks. */
public record SignInsResponse(Set<LocalDate> days, int streak, int longestStreak, int total) {}
