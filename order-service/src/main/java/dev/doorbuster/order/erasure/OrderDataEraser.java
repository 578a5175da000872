package dev.doorbuster.order.erasure;

import dev.doorbuster.order.config.OrderProperties;
import dev.doorbuster.order.domain.OrderRepository;
import dev.doorbuster.order.domain.OrderService;
import dev.doorbuster.order.history.OrderHistoryRepository;
import dev.doorbuster.platform.erasure.UserDataEraser;
import dev.doorbuster.platform.error.ApiException;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import java.util.stream.Gatherers;
import org.springframework.stereotype.Component;

/** Removes personal data from a user's orders and their history. */
@Component
class OrderDataEraser implements UserDataEraser {
  private final OrderService orderService;
  private final OrderRepository orderRepository;
  private final OrderHistoryRepository historyRepository;
  private final Duration longestTransit;
  private final Clock clock;

  OrderDataEraser(
      OrderService orderService,
      OrderRepository orderRepository,
      OrderHistoryRepository historyRepository,
      OrderProperties properties,
      Clock clock) {
    this.orderService = orderService;
    this.orderRepository = orderRepository;
    this.historyRepository = historyRepository;
    this.longestTransit = properties.longestTransit();
    this.clock = clock;
  }

  /** Throws if an order is in progress, which rolls back the whole erasure. */
  @Override
  public void erase(String userId, Instant upTo) {
    orderRepository.findIdsByUser(userId, upTo).stream()
        .gather(Gatherers.windowFixed(500))
        .forEach(ids -> eraseBatch(ids, upTo.minus(longestTransit)));
  }

  private void eraseBatch(List<UUID> ids, Instant transitCutoff) {
    orderService.updateEach(
        ids,
        order -> {
          if (order.isInProgress(transitCutoff)) {
            throw ApiException.conflict(
                "order_under_way", "userId has an order in progress: " + order.getId());
          }
          order.erasePersonalData(clock.instant());
        });
    historyRepository.clearReasons(ids);
  }
}
