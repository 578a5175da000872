package dev.doorbuster.push.campaign;

import java.util.Locale;

/** The lifecycle states of a {@link Campaign}. */
public enum CampaignState {
  DRAFT,
  SCHEDULED,
  PREPARING,
  SENDING,
  PAUSED,
  FINISHED,
  CANCELLED;

  boolean isRunning() {
    return this == SCHEDULED || this == PREPARING || this == SENDING;
  }

  public String wireName() {
    return name().toLowerCase(Locale.ROOT);
  }
}
