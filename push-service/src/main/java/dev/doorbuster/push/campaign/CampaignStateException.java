package dev.doorbuster.push.campaign;

/** The requested operation is not allowed in the campaign's current state. */
public final class CampaignStateException extends RuntimeException {
  private final CampaignState state;

  CampaignStateException(CampaignState state, String message) {
    super(message);
    this.state = state;
  }

  public CampaignState getState() {
    return state;
  }
}
