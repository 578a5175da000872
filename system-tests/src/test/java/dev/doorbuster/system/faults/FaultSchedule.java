package dev.doorbuster.system.faults;

import dev.doorbuster.system.faults.Fault.Trait;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Groups faults into rounds. The faults of one round are injected concurrently. */
final class FaultSchedule {
  private static final int MAX_FAULTS_PER_ROUND = 5;

  /** More concurrent JVM starts would starve the recovering services of CPU. */
  private static final int MAX_RESTARTS_PER_ROUND = 2;

  private FaultSchedule() {}

  /**
   * Schedules each fault type once. If {@code minFaultCount} is positive, repeats fault types until
   * it is reached and inserts a total outage as the middle round.
   */
  static List<List<Fault>> generateRounds(FaultCatalog catalog, int minFaultCount, long seed) {
    var random = new Random(seed);
    var selectedFaults = new ArrayList<Fault>();
    do {
      var faultTypes = catalog.createAllFaultTypes(random);
      Collections.shuffle(faultTypes, random);
      selectedFaults.addAll(
          selectedFaults.isEmpty()
              ? faultTypes
              : faultTypes.stream().limit(minFaultCount - selectedFaults.size()).toList());
    } while (selectedFaults.size() < minFaultCount);

    var rounds = new ArrayList<List<Fault>>();
    for (var fault : selectedFaults) {
      rounds.stream()
          .filter(round -> canAddToRound(fault, round))
          .findFirst()
          .ifPresentOrElse(
              round -> round.add(fault), () -> rounds.add(new ArrayList<>(List.of(fault))));
    }
    if (minFaultCount > 0) {
      rounds.add(rounds.size() / 2, catalog.createTotalOutage());
    }
    return rounds;
  }

  private static boolean canAddToRound(Fault fault, List<Fault> round) {
    return round.size() < MAX_FAULTS_PER_ROUND
        && round.stream().noneMatch(fault::conflictsWith)
        && (!fault.hasTrait(Trait.RESTART)
            || round.stream().filter(scheduled -> scheduled.hasTrait(Trait.RESTART)).count()
                < MAX_RESTARTS_PER_ROUND);
  }
}
