package dev.doorbuster.stores;

/** A component failed to start. The message is a single line that a user can act on. */
public final class StartupException extends RuntimeException {

  public StartupException(String message) {
    super(message);
  }

  public StartupException(String message, Throwable cause) {
    super(message, cause);
  }
}
