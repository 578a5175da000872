package dev.doorbuster.system.faults.workload;

import dev.doorbuster.system.faults.checker.OperationHistory;
import dev.doorbuster.system.faults.checker.OperationHistory.CountObservation;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;

/**
 * Records activity for user ids of every format under a run-specific event, and then queries the
 * count.
 */
final class ActivityWorkload {
  /** Fixed for the whole run, so that a date change does not affect the counts. */
  final LocalDate day = LocalDate.now(ZoneOffset.UTC).minusDays(1);

  private final Set<String> sentUserIds = ConcurrentHashMap.newKeySet();
  private final RetryingClient client;
  private final OperationHistory history;
  private final String event;

  ActivityWorkload(RetryingClient client, OperationHistory history, String event) {
    this.client = client;
    this.history = history;
    this.event = event;
  }

  void recordAndCountActivity(String userId, RandomGenerator random) {
    client.send("stats", http -> http.post("/v1/sign-ins/" + userId, Map.of("day", day)), 200, 201);
    history.signedInUserIds.add(userId);

    int numericId = random.nextInt(100_000);
    var userIds = List.of(userId, "" + numericId, "0" + numericId, "" + random.nextLong(1L << 62));
    var activityRequest = Map.of("userIds", userIds, "event", event, "day", day);
    sentUserIds.addAll(userIds);
    client.send("stats", http -> http.post("/v1/activity", activityRequest), 200);
    history.activeUserIds.addAll(userIds);

    int acknowledged = history.activeUserIds.size();
    var path = "/v1/active-users?event=%s&from=%s&to=%2$s".formatted(event, day);
    long observed = client.send("stats", http -> http.get(path), 200).getLong("distinct");
    history.countObservations.add(new CountObservation(acknowledged, observed, sentUserIds.size()));
  }
}
