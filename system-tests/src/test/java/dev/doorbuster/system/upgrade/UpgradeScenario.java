package dev.doorbuster.system.upgrade;

/**
 * State that the release writes and the current build must continue from. Scenarios share one
 * system, so each uses its own ids. Register a new one in {@link UpgradeTest}.
 */
interface UpgradeScenario {

  /**
   * Runs against the release: writes the state through public interfaces, and registers with {@code
   * snapshot} the requests whose responses the upgrade must not change.
   */
  void seed(ApiSnapshot snapshot);

  /** Runs against the current build, after the snapshot comparison: completes the pending work. */
  void verify() throws Exception;
}
