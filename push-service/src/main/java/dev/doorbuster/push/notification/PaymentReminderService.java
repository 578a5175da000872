package dev.doorbuster.push.notification;

import static java.util.stream.Collectors.toMap;

import dev.doorbuster.events.order.OrderSnapshot;
import dev.doorbuster.events.order.OrderState;
import dev.doorbuster.platform.erasure.ErasedUserRepository;
import dev.doorbuster.platform.persistence.RetryableTransactional;
import dev.doorbuster.push.template.BuiltInTemplate;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.BinaryOperator;
import java.util.function.Function;
import org.springframework.stereotype.Service;

/**
 * Reminds the buyer of an unpaid order once, at half of a payment window of ten minutes or more.
 */
@Service
class PaymentReminderService {

  private static final Duration MIN_WINDOW = Duration.ofMinutes(10);

  /** Lets a consumer that works through a backlog reach the order's payment first. */
  private static final Duration MIN_DELAY = Duration.ofSeconds(10);

  /** Bounds how long a closed order's row guards against a redelivered earlier snapshot. */
  private static final Duration MAX_REDELIVERY_DELAY = Duration.ofDays(7);

  private final PaymentReminderRepository repository;
  private final OrderNotificationFactory orderNotifications;
  private final NotificationService notificationService;
  private final ErasedUserRepository erasedUsers;
  private final Clock clock;

  PaymentReminderService(
      PaymentReminderRepository repository,
      OrderNotificationFactory orderNotifications,
      NotificationService notificationService,
      ErasedUserRepository erasedUsers,
      Clock clock) {
    this.repository = repository;
    this.orderNotifications = orderNotifications;
    this.notificationService = notificationService;
    this.erasedUsers = erasedUsers;
    this.clock = clock;
  }

  /** Schedules, moves or cancels the reminder of each order, in one batch of statements. */
  void updateSchedule(List<OrderSnapshot> snapshots) {
    var now = clock.instant();
    var latestById =
        snapshots.stream()
            .filter(
                order -> order.payBy().isAfter(now) && getWindow(order).compareTo(MIN_WINDOW) >= 0)
            .collect(
                toMap(
                    OrderSnapshot::id,
                    Function.identity(),
                    BinaryOperator.maxBy(Comparator.comparingLong(OrderSnapshot::version)),
                    TreeMap::new));
    repository.upsertAll(
        latestById.values().stream()
            .map(order -> new PaymentReminderRepository.Reminder(order, getDueTime(order, now)))
            .toList());
  }

  @RetryableTransactional
  void sendReminders(List<UUID> orderIds, Instant now) {
    erasedUsers.acquireSharedErasureLock();
    var orders = repository.removeDue(orderIds, now);
    var isErased =
        erasedUsers.loadErasureFilter(orders.stream().map(OrderSnapshot::userId).toList());
    notificationService.createDeliveries(
        orders.stream()
            .filter(order ->
                order.payBy().isAfter(now) && !isErased.test(order.userId(), order.createdAt()))
            .map(order ->
                orderNotifications.createNotification(
                    BuiltInTemplate.PAYMENT_REMINDER, order, null, clock.instant()))
            .toList());
  }

  private static Instant getDueTime(OrderSnapshot order, Instant now) {
    return order.state() == OrderState.AWAITING_PAYMENT
        ? Collections.max(
            List.of(order.createdAt().plus(getWindow(order).dividedBy(2)), now.plus(MIN_DELAY)))
        : Collections.min(List.of(order.payBy(), now.plus(MAX_REDELIVERY_DELAY)));
  }

  private static Duration getWindow(OrderSnapshot order) {
    return Duration.between(order.createdAt(), order.payBy());
  }
}
