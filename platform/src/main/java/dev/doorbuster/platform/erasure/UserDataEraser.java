package dev.doorbuster.platform.erasure;

import java.time.Instant;

/** A bean that stores personal data. It is called once for each erasure, in a transaction. */
public interface UserDataEraser {

  /** Deletes the names, addresses and messages that the user provided up to {@code upTo}. */
  void erase(String userId, Instant upTo);
}
