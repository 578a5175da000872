package dev.doorbuster.seckill.admission;

import dev.doorbuster.platform.batch.ItemResult;
import dev.doorbuster.platform.batch.RequestBatcher;
import dev.doorbuster.platform.batch.RequestBatcherFactory;
import dev.doorbuster.seckill.entry.EntryRepository;
import dev.doorbuster.seckill.entry.EntryRow;
import dev.doorbuster.seckill.entry.ExclusionRepository;
import dev.doorbuster.seckill.entry.IdentityRepository;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/**
 * Checks in the database what Redis cannot know: exclusions, the previous attempt and {@code
 * onePer} values. A first attempt in a sale without those skips it.
 */
@Service
class EligibilityService {
  private final EntryRepository entries;
  private final ExclusionRepository exclusions;
  private final IdentityRepository identities;
  private final RequestBatcher<AdmissionCommand, Optional<Rejection>> batcher;

  EligibilityService(
      EntryRepository entries,
      ExclusionRepository exclusions,
      IdentityRepository identities,
      RequestBatcherFactory batchers) {
    this.entries = entries;
    this.exclusions = exclusions;
    this.identities = identities;
    this.batcher = batchers.start("eligibility", EntryRepository.MAX_KEYS, this::checkBatch);
  }

  static boolean isCheckRequired(AdmissionCommand command) {
    return command.attempt() > 1
        || command.sale().hasExclusions()
        || !command.details().identityDigests().isEmpty();
  }

  /** Never blocks. A repeat of a persisted attempt is reported as {@code ATTEMPT_ACTIVE}. */
  CompletableFuture<Optional<Rejection>> findRejection(AdmissionCommand command) {
    return batcher.submit(command);
  }

  private List<ItemResult<Optional<Rejection>>> checkBatch(List<AdmissionCommand> commands) {
    var rows = entries.findByKeys(commands.stream().map(AdmissionCommand::getKey).toList());
    var excluded = exclusions.findExcluded(commands.stream().map(AdmissionCommand::getKey));
    var heldDigests =
        identities.findHeld(
            commands.stream().flatMap(c -> c.details().identityDigests().stream()).toList());
    return commands.stream()
        .map(c -> checkCommand(c, rows.get(c.getKey()), excluded.contains(c.getKey()), heldDigests))
        .map(rejection -> ItemResult.success(Optional.ofNullable(rejection)))
        .toList();
  }

  private static @Nullable Rejection checkCommand(
      AdmissionCommand command,
      @Nullable EntryRow current,
      boolean excluded,
      Set<String> heldDigests) {
    if (excluded && (current == null || current.state().isFinal())) {
      return Rejection.EXCLUDED;
    }
    if (command.attempt() > command.sale().terms().maxAttempts()) {
      return Rejection.ATTEMPTS_EXHAUSTED;
    }
    if (!EntryRow.allowsAttempt(current, command.attempt())) {
      return Rejection.ATTEMPT_ACTIVE;
    }
    return command.details().identityDigests().stream().anyMatch(heldDigests::contains)
        ? Rejection.DUPLICATE_IDENTITY
        : null;
  }
}
