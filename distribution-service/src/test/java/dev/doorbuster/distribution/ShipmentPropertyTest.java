package dev.doorbuster.distribution;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.shipment.ShipmentSnapshot;
import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestResponse;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Compares the service with a reference model under random requests and events. */
class ShipmentPropertyTest extends DistributionTestFixture {

  private static final class ShipmentReferenceModel {
    final TestShipment shipment;
    String state = "pending";
    TestResponse holdingClaim;
    String trackingNumber;
    String latestFinalEvent = "";
    boolean rejected;
    int cancelCount;

    ShipmentReferenceModel(TestShipment shipment) {
      this.shipment = shipment;
    }

    boolean isOpen() {
      return Set.of("pending", "processing").contains(state);
    }

    boolean isHeldBy(TestResponse claim) {
      return state.equals("processing") && holdingClaim.equals(claim);
    }
  }

  private final List<TestResponse> claims = new ArrayList<>();
  private List<ShipmentReferenceModel> models;
  private Random random;

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3})
  void randomOperationsMatchReferenceModel(long seed) {
    random = new Random(seed);
    models = createPending(20).stream().map(ShipmentReferenceModel::new).toList();
    claimShipments();
    for (int step = 0; step < 70; step++) {
      var model = pickRandom(models);
      switch (random.nextInt(12)) {
        case 0, 1, 2 -> claimShipments();
        case 3, 4 -> release(pickRandom(claims));
        case 5, 6, 7 -> dispatch(model, pickRandom(claims), "T" + random.nextInt(2));
        case 8 -> reject(model);
        case 9 -> cancel(model);
        default -> track(model, pickRandom(List.of("in_transit", "delivered", "returned")));
      }
    }
    models.forEach(model -> assertThat(model.shipment.getState()).isEqualTo(model.state));
    for (var claim : claims) {
      long heldCount = models.stream().filter(model -> model.isHeldBy(claim)).count();
      var actual = warehouse.get(getClaimPath(claim));
      assertThat(actual.getLong("remaining")).isEqualTo(heldCount);
      assertThat(actual.getString("state")).isEqualTo(heldCount == 0 ? "done" : "active");
    }
    Polling.waitUntil(this::assertLatestEventsMatchModels);
  }

  private void assertLatestEventsMatchModels() {
    var snapshots =
        EventType.findByDataType(ShipmentSnapshot.class).stream()
            .flatMap(type -> events.findPublished(type, ShipmentSnapshot.class, _ -> true).stream())
            .map(event -> event.data())
            .toList();
    for (var model : models) {
      var newest =
          snapshots.stream()
              .filter(snapshot -> snapshot.orderId().equals(model.shipment.order().id()))
              .max(Comparator.comparingLong(ShipmentSnapshot::version));
      assertThat(newest.map(snapshot -> snapshot.state().name().toLowerCase(Locale.ROOT)))
          .hasValue(model.state);
    }
  }

  private void claimShipments() {
    int max = 1 + random.nextInt(3);
    var oldest = models.stream().filter(model -> model.state.equals("pending")).limit(max).toList();
    var claim = createClaim(max);
    assertThat(getShipmentIds(claim))
        .isEqualTo(oldest.stream().map(model -> model.shipment.id()).toList());
    claims.add(claim);
    for (var model : oldest) {
      model.state = "processing";
      model.holdingClaim = claim;
    }
  }

  private void release(TestResponse claim) {
    warehouse.post(getClaimPath(claim) + "/release").expectStatus(200);
    models.stream()
        .filter(model -> model.isHeldBy(claim))
        .forEach(model -> model.state = "pending");
  }

  private void dispatch(ShipmentReferenceModel model, TestResponse claim, String trackingNumber) {
    boolean dispatchable = model.state.equals("pending") || model.isHeldBy(claim);
    model
        .shipment
        .dispatch(trackingNumber, claim)
        .expectStatus(dispatchable || trackingNumber.equals(model.trackingNumber) ? 200 : 409);
    if (dispatchable) {
      model.state = "dispatched";
      model.trackingNumber = trackingNumber;
    }
  }

  private void reject(ShipmentReferenceModel model) {
    model.rejected |= model.isOpen();
    model.shipment.reject("broken").expectStatus(model.rejected ? 200 : 409);
    model.state = model.rejected ? "cancelled" : model.state;
  }

  private void cancel(ShipmentReferenceModel model) {
    events.publish(model.shipment.order().createCancellingEvent(++model.cancelCount));
    events.awaitConsumed();
    model.state = model.state.equals("pending") ? "cancelled" : model.state;
  }

  private void track(ShipmentReferenceModel model, String status) {
    var occurredAt = "2030-01-0" + (1 + random.nextInt(3)) + "T00:00:00Z";
    model.shipment.track(status, occurredAt).expectStatus(model.trackingNumber == null ? 409 : 200);
    // The concatenation sorts by time, and then "returned" after "delivered".
    if (model.trackingNumber != null
        && !status.equals("in_transit")
        && (occurredAt + status).compareTo(model.latestFinalEvent) > 0) {
      model.latestFinalEvent = occurredAt + status;
      model.state = status;
    }
  }

  private <T> T pickRandom(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
