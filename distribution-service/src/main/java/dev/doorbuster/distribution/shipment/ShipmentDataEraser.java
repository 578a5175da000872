package dev.doorbuster.distribution.shipment;

import dev.doorbuster.platform.erasure.UserDataEraser;
import java.time.Instant;
import org.springframework.stereotype.Component;

/**
 * Selects by the order's creation time, so that a delayed erasure does not affect a newer order.
 */
@Component
class ShipmentDataEraser implements UserDataEraser {

  private final ShipmentRepository shipmentRepository;
  private final ShipmentService shipmentService;

  ShipmentDataEraser(ShipmentRepository shipmentRepository, ShipmentService shipmentService) {
    this.shipmentRepository = shipmentRepository;
    this.shipmentService = shipmentService;
  }

  @Override
  public void erase(String userId, Instant upTo) {
    shipmentService.updateEach(
        shipmentRepository.findIdsByUser(userId, upTo), Shipment::erasePersonalData);
  }
}
