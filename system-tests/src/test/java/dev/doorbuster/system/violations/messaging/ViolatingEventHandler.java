package dev.doorbuster.system.violations.messaging;

import dev.doorbuster.system.violations.feature.ViolatingController;

/** Completes a package cycle for ArchitectureTest. */
public interface ViolatingEventHandler {
  void handle(ViolatingController controller);
}
