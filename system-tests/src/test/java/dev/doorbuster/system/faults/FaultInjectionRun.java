package dev.doorbuster.system.faults;

import static dev.doorbuster.system.faults.checker.Guarantee.FAULT_ISOLATION;
import static java.util.Comparator.naturalOrder;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import com.google.errorprone.annotations.FormatMethod;
import dev.doorbuster.system.faults.Fault.Recovery;
import dev.doorbuster.system.faults.Fault.Trait;
import dev.doorbuster.system.faults.checker.InvariantChecker;
import dev.doorbuster.system.faults.checker.OperationHistory;
import dev.doorbuster.system.faults.checker.SystemSnapshot;
import dev.doorbuster.system.faults.checker.Violation;
import dev.doorbuster.system.faults.cluster.ControllableProcess;
import dev.doorbuster.system.faults.cluster.TestCluster;
import dev.doorbuster.system.faults.workload.CanaryPurchase;
import dev.doorbuster.system.faults.workload.MixedWorkload;
import dev.doorbuster.system.faults.workload.RetryingClient;
import dev.doorbuster.testkit.ConcurrentRunner;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;

/**
 * Runs a workload, injects rounds of faults with a recovery after each, and then checks the
 * invariants.
 */
final class FaultInjectionRun {
  private static final Duration MAX_RECOVERY_TIME = Duration.ofSeconds(30);

  /** The maximum time between sending a mail and recording its delivery. */
  private static final Duration MAX_MAIL_RECORDING_DELAY = Duration.ofSeconds(3);

  private final OperationHistory history = new OperationHistory();
  private final List<Duration> recoveryTimes = new ArrayList<>();
  private final TestCluster cluster;
  private final String runName;
  private final Random random;
  private final MixedWorkload workload;
  private final CanaryPurchase canary;
  private final AvailabilityProbes probes;

  FaultInjectionRun(TestCluster cluster, String runName, long seed) {
    this.cluster = cluster;
    this.runName = runName;
    random = new Random(seed);
    var client = new RetryingClient(cluster, history, runName);
    workload = new MixedWorkload(client, history, runName, seed);
    canary = CanaryPurchase.create(client, runName + "-canaries");
    probes = new AvailabilityProbes(cluster, canary.saleId(), canary.execute());
    probes.awaitAllSuccessful();
  }

  FaultCatalog createFaultCatalog() {
    return new FaultCatalog(cluster, history);
  }

  /** Runs {@code rounds} and returns every guarantee violation. */
  List<Violation> execute(List<List<Fault>> rounds) throws InterruptedException {
    workload.start(cluster.getMailServer());
    try {
      rounds.forEach(this::runRound);
    } finally {
      workload.stopAndJoin();
      history.violations.forEach(violation -> log("%s", violation));
    }
    var snapshot = awaitConsistentState();
    history.violations.addAll(InvariantChecker.findViolations(history, snapshot));
    logSummary(rounds, snapshot);
    workload.verifyRemainingStockIsWinnable(snapshot);
    cluster.listServiceProcesses().stream()
        .filter(ControllableProcess::hasCrashed)
        .forEach(replica ->
            history.violations.add(
                FAULT_ISOLATION.createViolation("%s exited unexpectedly", replica)));
    return List.copyOf(history.violations);
  }

  private void runRound(List<Fault> round) {
    log("%s", round.stream().map(Fault::name).collect(joining(", ")));
    workload.startUserBurst();
    RetryingClient.sleep(Duration.ofMillis(random.nextInt(30, 300)));
    var startTime = Instant.now();
    var recoveries = ConcurrentRunner.run(round.size(), i -> round.get(i).injector().inject());
    try {
      probeDuringFaults(round);
    } finally {
      ConcurrentRunner.run(
          recoveries.size(),
          i -> {
            recoveries.get(i).endFault().run();
            return true;
          });
    }
    var restorations =
        recoveries.stream()
            .map(Recovery::restoreRedundancy)
            .map(restoration -> CompletableFuture.runAsync(restoration, Thread.ofPlatform()::start))
            .toList();
    try {
      awaitRecovery(round);
    } finally {
      restorations.forEach(CompletableFuture::join);
    }
    // A restarted replica must cache the canary sale before the next round can stop the database.
    probes.awaitAllSuccessful();
    if (round.stream().anyMatch(fault -> fault.hasTrait(Trait.MAY_DUPLICATE_MAIL))) {
      history.duplicateMailWindows.add(
          new OperationHistory.DuplicateMailWindow(
              startTime.minus(MAX_MAIL_RECORDING_DELAY), Instant.now()));
    }
  }

  private void probeDuringFaults(List<Fault> round) {
    var faultEnd =
        Instant.now()
            .plus(round.stream().map(Fault::getDuration).max(naturalOrder()).orElseThrow());
    var unavailableTargets =
        round.stream()
            .filter(fault -> fault.hasTrait(Trait.OUTAGE))
            .map(Fault::target)
            .collect(toSet());
    var faultyTargets = round.stream().map(Fault::target).collect(toSet());
    history.violations.addAll(probes.checkDuringFaults(unavailableTargets, faultyTargets));
    RetryingClient.sleep(Duration.between(Instant.now(), faultEnd));
  }

  private void awaitRecovery(List<Fault> round) {
    var faultEndedAt = Instant.now();
    probes.awaitAllSuccessful();
    var timeToAvailability = Duration.between(faultEndedAt, Instant.now());
    var _ = canary.execute();
    cluster.getBroker().awaitConsumed();
    var timeToRecovery = Duration.between(faultEndedAt, Instant.now());
    recoveryTimes.add(timeToRecovery);
    log(
        "  available after %.1f s, recovered end to end after %.1f s",
        toSeconds(timeToAvailability), toSeconds(timeToRecovery));
    if (timeToRecovery.compareTo(MAX_RECOVERY_TIME) > 0) {
      history.violations.add(
          FAULT_ISOLATION.createViolation(
              "end-to-end recovery from %s took %s", round, timeToRecovery));
    }
  }

  /**
   * Polls for up to 90 s, because unpaid orders must expire and waitlisted entries must then be
   * promoted.
   */
  private SystemSnapshot awaitConsistentState() {
    var deadline = Instant.now().plusSeconds(90);
    while (true) {
      var snapshot = workload.readSnapshot();
      if (InvariantChecker.findViolations(history, snapshot).isEmpty()
          || Instant.now().isAfter(deadline)) {
        return snapshot;
      }
      RetryingClient.sleep(Duration.ofSeconds(2));
    }
  }

  private void logSummary(List<List<Fault>> rounds, SystemSnapshot snapshot) {
    long distinctMailCount =
        history.mails.stream().map(OperationHistory.Mail::deliveryId).distinct().count();
    recoveryTimes.sort(naturalOrder());
    log("%d faults in %d rounds", rounds.stream().mapToInt(List::size).sum(), rounds.size());
    log(
        "%d sales, %d entries, %d orders, %d payments, %d dispatches, %d campaigns, %d users counted",
        snapshot.audits.size(),
        snapshot.entries.size(),
        snapshot.orders.size(),
        history.payments.size(),
        history.dispatches.size(),
        history.audiencesByCampaign.size(),
        history.activeUserIds.size());
    log(
        "%d mails, %d duplicates, %d unknown",
        distinctMailCount,
        history.mails.size() - distinctMailCount,
        snapshot.deliveries.stream()
            .filter(delivery -> delivery.state().equals("unknown"))
            .count());
    log(
        "max 503 latency %.1f s; recovery time median %.1f s, max %.1f s",
        toSeconds(probes.getMaxRejectionLatency()),
        toSeconds(recoveryTimes.get(recoveryTimes.size() / 2)),
        toSeconds(recoveryTimes.getLast()));
  }

  @FormatMethod
  private void log(String format, Object... arguments) {
    System.out.printf("%.19s %s: %s%n", Instant.now(), runName, format.formatted(arguments));
  }

  private static double toSeconds(Duration duration) {
    return duration.toMillis() / 1000.0;
  }
}
