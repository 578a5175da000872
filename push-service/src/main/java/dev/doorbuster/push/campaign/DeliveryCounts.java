package dev.doorbuster.push.campaign;

import dev.doorbuster.platform.persistence.JsonAttributeConverter;
import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryState;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.hibernate.annotations.Immutable;

/** A campaign's recipient count by delivery state. A recipient without a delivery is pending. */
public record DeliveryCounts(Map<String, Long> byState) {
  static DeliveryCounts allPending(long total) {
    var byState = new LinkedHashMap<String, Long>();
    for (var state : DeliveryState.values()) {
      byState.put(state.wireName(), state == DeliveryState.PENDING ? total : 0);
    }
    return new DeliveryCounts(byState);
  }

  DeliveryCounts withChanges(List<Delivery> changed) {
    var next = new LinkedHashMap<>(byState);
    for (var delivery : changed) {
      next.merge(delivery.getPreviousState().wireName(), -1L, Long::sum);
      next.merge(delivery.getState().wireName(), 1L, Long::sum);
    }
    return new DeliveryCounts(next);
  }

  long getCount(DeliveryState state) {
    return byState.getOrDefault(state.wireName(), 0L);
  }

  @Immutable
  static final class DeliveryCountsConverter extends JsonAttributeConverter<DeliveryCounts> {}
}
