package dev.doorbuster.push.dispatch;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import dev.doorbuster.push.config.PushProperties;
import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryChannel;
import dev.doorbuster.push.delivery.DeliveryKey;
import dev.doorbuster.push.delivery.DeliveryOrigin;
import dev.doorbuster.push.delivery.DeliveryRepository;
import dev.doorbuster.push.delivery.DeliveryState;
import dev.doorbuster.push.provider.SendResult;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.time.ZoneOffset;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

/** Tests a worker with one connection, two deliveries and an adjustable clock. */
class DeliveryWorkerTest implements DeliverySource {
  private static final Duration LEASE = Duration.ofHours(1);
  private static final SendResult ACCEPTED = new SendResult.Accepted(null);

  private record DeliveryRow(DeliveryState state, int attempt, @Nullable Instant dueAt) {}

  private final UUID queueId = Uuids.generate();
  private final DeliveryRepository deliveries = SERVICE.getBean(DeliveryRepository.class);
  private final ChannelCircuitBreaker circuitBreaker = SERVICE.getBean(ChannelCircuitBreaker.class);
  private final TransactionTemplate transaction =
      new TransactionTemplate(SERVICE.getBean(PlatformTransactionManager.class));
  private final List<Long> sentIds = new CopyOnWriteArrayList<>();
  private final CompletableFuture<SendResult> sendResult = new CompletableFuture<>();
  private volatile Duration clockOffset = Duration.ZERO;
  private DeliveryWorkerManager manager;
  private List<Long> ids;

  @BeforeEach
  void startWorkerAndBlockFirstSend() {
    var keys = List.of(new DeliveryKey(queueId, 0), new DeliveryKey(queueId, 1));
    var newDeliveries =
        keys.stream()
            .map(key ->
                new Delivery(
                    DeliveryOrigin.WEBHOOK, key, queueId, DeliveryChannel.APP, null, getNow()))
            .toList();
    transaction.executeWithoutResult(_ -> deliveries.insertAll(newDeliveries));
    ids = keys.stream().map(key -> deliveries.findIdByKey(key).orElseThrow()).toList();
    InstantSource time = this::getNow;
    var properties = new PushProperties(Duration.ofDays(1), LEASE, Duration.ofSeconds(1), 3, LEASE);
    var claimService = SERVICE.getBean(DeliveryClaimService.class);
    manager =
        new DeliveryWorkerManager(
            List.of(() -> List.of(this)),
            claimService,
            deliveries,
            SERVICE.getBean(DeliveryResultService.class),
            time.withZone(ZoneOffset.UTC),
            properties);
    manager.start();
    waitUntil(() -> assertThat(sentIds).hasSize(1));
  }

  @AfterEach
  void stopWorker() {
    sendResult.complete(ACCEPTED);
    manager.stop();
  }

  @Test
  void sendLongerThanLeaseRenewsLeaseAndIsNotRepeated() {
    for (int i = 0; i < 2; i++) {
      clockOffset = clockOffset.plus(LEASE.multipliedBy(3).dividedBy(4));
      var minLeaseEnd = getNow().plus(LEASE.dividedBy(2));
      waitUntil(() -> assertThat(loadRows()).allMatch(row -> row.dueAt.isAfter(minLeaseEnd)));
    }
    sendResult.complete(ACCEPTED);

    assertThat(awaitAccepted()).extracting(DeliveryRow::attempt).containsExactly(1, 1);
    assertThat(sentIds).containsExactlyInAnyOrderElementsOf(ids);
  }

  @Test
  void attemptWithExpiredLeaseIsNotSent() {
    clockOffset = LEASE.multipliedBy(2);
    sendResult.complete(ACCEPTED);

    assertThat(awaitAccepted()).extracting(DeliveryRow::attempt).containsExactlyInAnyOrder(1, 2);
    assertThat(sentIds).containsExactlyInAnyOrderElementsOf(ids);
  }

  @Test
  void shutdownWaitsPastProviderTimeoutAndReleasesUnsentClaim() throws InterruptedException {
    var shutdown = Thread.ofPlatform().start(manager::stop);
    waitUntil(shutdown::getState, Thread.State.TIMED_WAITING::equals);
    clockOffset = Duration.ofSeconds(30);
    assertThat(shutdown.join(Duration.ofMillis(100))).isFalse();

    sendResult.complete(ACCEPTED);
    shutdown.join();

    assertThat(loadRows())
        .extracting(DeliveryRow::state)
        .containsExactlyInAnyOrder(DeliveryState.ACCEPTED, DeliveryState.PENDING);
    assertThat(sentIds).hasSize(1);
  }

  @Test
  void channelRateLimitIsSharedAndBulkSourceHasLowerPriority() {
    var start = getNow();
    int bulkCount = 0;
    int directCount = 0;
    for (int tick = 0; tick <= 40; tick++) {
      var now = start.plusMillis(50L * tick);
      if (tick % 2 == 0) {
        bulkCount += takePermits(true, 1000, now);
      } else {
        directCount += takePermits(false, 1, now);
      }
    }

    assertThat(directCount).isEqualTo(20);
    assertThat(bulkCount + directCount).isBetween(180, 201);
  }

  private int takePermits(boolean bulk, int requestedCount, Instant now) {
    var limits = new Limits(DeliveryChannel.APP, 1, 1, OptionalInt.of(100), bulk);
    return transaction.execute(_ -> {
      var permits = circuitBreaker.acquirePermits(limits, now);
      int usedCount = Math.min(permits.count(), requestedCount);
      circuitBreaker.consumePermits(DeliveryChannel.APP, permits, usedCount);
      return usedCount;
    });
  }

  private List<DeliveryRow> awaitAccepted() {
    return waitUntil(
        this::loadRows, rows -> rows.stream().allMatch(row -> row.state == DeliveryState.ACCEPTED));
  }

  private List<DeliveryRow> loadRows() {
    return SERVICE
        .getBean(JdbcTemplate.class)
        .query(
            "SELECT state, attempt, due_at FROM delivery WHERE id IN (?, ?) ORDER BY id FOR UPDATE",
            (row, _) ->
                new DeliveryRow(
                    DeliveryState.valueOf(row.getString("state")),
                    row.getInt("attempt"),
                    JdbcSupport.getNullableInstant(row, "due_at")),
            ids.toArray());
  }

  private Instant getNow() {
    return Instant.now().plus(clockOffset).truncatedTo(ChronoUnit.MICROS);
  }

  @Override
  public List<UUID> getQueueIds() {
    return List.of(queueId);
  }

  @Override
  public List<PreparedSend> prepareSends(UUID queueId, List<Delivery> due) {
    return due.stream().map(delivery -> new PreparedSend(delivery, () -> send(delivery))).toList();
  }

  private SendResult send(Delivery delivery) {
    sentIds.add(delivery.getId());
    return sendResult.join();
  }

  @Override
  public Limits getLimits() {
    return new Limits(DeliveryChannel.APP, 2, 1, OptionalInt.empty(), false);
  }
}
