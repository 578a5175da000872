package dev.doorbuster.order.update;

import static dev.doorbuster.order.OrderTestFixture.EVENTS;
import static dev.doorbuster.order.OrderTestFixture.HOME_ADDRESS;
import static dev.doorbuster.order.OrderTestFixture.SERVICE;
import static dev.doorbuster.order.OrderTestFixture.TOTAL;
import static dev.doorbuster.order.OrderTestFixture.awaitState;
import static dev.doorbuster.order.OrderTestFixture.getHistory;
import static dev.doorbuster.order.OrderTestFixture.getOrder;
import static dev.doorbuster.order.OrderTestFixture.placeOrder;
import static dev.doorbuster.order.OrderTestFixture.postCancel;
import static dev.doorbuster.order.OrderTestFixture.postCredit;
import static dev.doorbuster.order.OrderTestFixture.postPayment;
import static dev.doorbuster.order.OrderTestFixture.postRefund;
import static dev.doorbuster.order.OrderTestFixture.randomId;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.order.ShipmentEventFactory;
import dev.doorbuster.order.domain.OrderService;
import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.TestResponse;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/**
 * Compares the service with a reference model under random requests. The small pool of references
 * causes frequent collisions.
 */
class LedgerPropertyTest {
  private static final long[] AMOUNTS = {TOTAL, TOTAL, TOTAL, 1, 300, 700, TOTAL + 1};

  @Test
  void balanceMatchesReferenceModelUnderRandomOperations() {
    ConcurrentRunner.run(24, seed -> new Simulation(seed).runSteps(30));
  }

  private static final class OrderReferenceModel {
    final String id = placeOrder("shipTo", HOME_ADDRESS);
    String state = "awaiting_payment";
    long received;
    long kept;
    long refunded;

    long getRefundDue() {
      return received - kept - refunded;
    }
  }

  private static final class Simulation {
    private final int seed;
    private final Random random;
    private final String prefix = randomId();
    private final List<OrderReferenceModel> orders =
        Stream.generate(OrderReferenceModel::new).limit(2).toList();
    private final Map<String, String> firstUses = new HashMap<>();

    Simulation(int seed) {
      this.seed = seed;
      this.random = new Random(seed);
    }

    Simulation runSteps(int steps) {
      for (int step = 0; step < steps; step++) {
        var order = orders.get(random.nextInt(orders.size()));
        int choice = random.nextInt(20);
        if (choice < 17) {
          postLedgerEntry(order, choice < 8 ? "payment" : choice < 12 ? "credit" : "refund");
        } else if (choice < 19) {
          cancelOrder(order);
        } else {
          expireOrder(order);
        }
        var actual = getOrder(order.id);
        assertThat(
                Stream.of("state", "received", "kept", "refunded", "refundDue")
                    .map(actual::getString))
            .as("seed %d, step %d", seed, step)
            .isEqualTo(
                Stream.of(
                        order.state,
                        order.received,
                        order.kept,
                        order.refunded,
                        order.getRefundDue())
                    .map(String::valueOf)
                    .toList());
      }
      for (var order : orders) {
        assertThat(
                getHistory(order.id).stream()
                    .filter(entry -> entry.get("type").asString().equals("payment.received"))
                    .mapToLong(entry -> entry.get("amount").asLong())
                    .sum())
            .isEqualTo(order.received);
      }
      return this;
    }

    private void postLedgerEntry(OrderReferenceModel order, String kind) {
      var reference = prefix + random.nextInt(8);
      long amount = AMOUNTS[random.nextInt(AMOUNTS.length)];
      TestResponse response =
          switch (kind) {
            case "payment" -> postPayment(order.id, reference, amount);
            case "credit" -> postCredit(order.id, reference, amount);
            default -> postRefund(order.id, reference, amount);
          };
      var use = order.id + amount;
      var first = firstUses.get(kind + reference);
      if (first != null) {
        response.expectStatus(first.equals(use) ? 200 : 409);
      } else if (applyToModel(order, kind, amount)) {
        response.expectStatus(200);
        firstUses.put(kind + reference, use);
      } else {
        response.expectStatus(422);
      }
    }

    private static boolean applyToModel(OrderReferenceModel order, String kind, long amount) {
      if (kind.equals("payment")) {
        order.received += amount;
        if (order.state.equals("awaiting_payment") && amount == TOTAL) {
          order.state = "paid";
          order.kept = amount;
        }
      } else if (kind.equals("credit") && amount <= order.kept) {
        order.kept -= amount;
      } else if (kind.equals("refund") && amount <= order.getRefundDue()) {
        order.refunded += amount;
      } else {
        return false;
      }
      return true;
    }

    private void cancelOrder(OrderReferenceModel order) {
      postCancel(order.id).expectStatus(order.state.equals("shipped") ? 409 : 200);
      if (order.state.equals("awaiting_payment")) {
        order.state = "cancelled";
      } else if (order.state.equals("paid")) {
        var shipment = new ShipmentEventFactory(order.id);
        boolean dispatched = random.nextBoolean();
        EVENTS.publish(dispatched ? shipment.dispatch() : shipment.cancel());
        order.state = dispatched ? "shipped" : "cancelled";
        order.kept = dispatched ? order.kept : 0;
        awaitState(order.id, order.state);
      }
    }

    private static void expireOrder(OrderReferenceModel order) {
      var id = UUID.fromString(order.id);
      SERVICE
          .getBean(OrderService.class)
          .updateEach(List.of(id), locked -> locked.expireIfDueBefore(Instant.MAX, Instant.now()));
      if (order.state.equals("awaiting_payment")) {
        order.state = "expired";
      }
    }
  }
}
