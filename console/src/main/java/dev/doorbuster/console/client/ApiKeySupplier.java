package dev.doorbuster.console.client;

import org.jspecify.annotations.Nullable;

/** Provides the API key for calls made on the current thread. */
public interface ApiKeySupplier {
  /** Returns null if no operator is signed in. */
  @Nullable String findApiKey();
}
