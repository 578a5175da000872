package dev.doorbuster.push.delivery;

import java.util.List;

/** Receives every inserted or changed delivery, inside the transaction that writes it. */
public interface DeliveryListener {
  void onDeliveriesChanged(List<Delivery> deliveries);
}
