package dev.doorbuster.sample;

import dev.doorbuster.platform.persistence.RetryableTransactional;
import org.springframework.stereotype.Service;

/** Runs a test's action in a retryable transaction. */
@Service
public class RetryingService {

  @RetryableTransactional
  public void runAction(Runnable action) {
    action.run();
  }
}
