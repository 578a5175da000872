package dev.doorbuster.push.contact;

import dev.doorbuster.push.recipientkey.RecipientKey;
import java.time.Clock;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Component;

/** Converts unkeyed opt-outs once the conversion delay has passed, including any written later. */
@Component
class OptOutConversionJob {

  private final OptOutRepository repository;
  private final RecipientKey key;
  private final Clock clock;

  OptOutConversionJob(OptOutRepository repository, RecipientKey key, Clock clock) {
    this.repository = repository;
    this.key = key;
    this.clock = clock;
  }

  @Scheduled(fixedDelayString = "10s")
  void convertUnkeyedHashes() {
    boolean hasMore = key.isInUseAt(clock.instant());
    while (hasMore) {
      hasMore = repository.convertBatch();
    }
  }
}
