package dev.doorbuster.platform.diagnostics;

import java.util.List;

/** Checks the configuration of the database, Redis or Kafka for risks of data loss. */
interface DurabilityCheck {
  /** Each message names a setting, the possible loss and the safe value. */
  List<String> findRisks() throws Exception;
}
