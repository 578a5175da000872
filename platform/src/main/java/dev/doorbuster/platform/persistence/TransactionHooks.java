package dev.doorbuster.platform.persistence;

import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Registers callbacks on the current transaction. */
public final class TransactionHooks {
  private TransactionHooks() {}

  /** Runs {@code action} after the commit, and not after a rollback. It must not throw. */
  public static void afterCommit(Runnable action) {
    TransactionSynchronizationManager.registerSynchronization(
        new TransactionSynchronization() {
          @Override
          public void afterCommit() {
            action.run();
          }
        });
  }
}
