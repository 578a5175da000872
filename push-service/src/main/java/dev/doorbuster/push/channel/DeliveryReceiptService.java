package dev.doorbuster.push.channel;

import dev.doorbuster.events.push.Channel;
import dev.doorbuster.push.contact.Contact;
import dev.doorbuster.push.contact.ContactRepository;
import dev.doorbuster.push.contact.SuppressionRepository;
import dev.doorbuster.push.delivery.Delivery;
import dev.doorbuster.push.delivery.DeliveryKey;
import dev.doorbuster.push.delivery.DeliveryRepository;
import dev.doorbuster.push.provider.DeliveryReceiptListener;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.springframework.stereotype.Service;

/** Applies providers' receipts to deliveries. A receipt for an unknown delivery is ignored. */
@Service
class DeliveryReceiptService implements DeliveryReceiptListener {
  private final DeliveryRepository deliveries;
  private final ContactRepository contacts;
  private final SuppressionRepository suppressions;

  DeliveryReceiptService(
      DeliveryRepository deliveries,
      ContactRepository contacts,
      SuppressionRepository suppressions) {
    this.deliveries = deliveries;
    this.contacts = contacts;
    this.suppressions = suppressions;
  }

  @Override
  public void onDelivered(String deliveryId) {
    updateDelivery(deliveryId, delivery -> delivery.applyReceipt(null));
  }

  @Override
  public void onFailed(String deliveryId, String reason, Predicate<String> isInvalidAddress) {
    applyFailure(deliveryId, reason, isInvalidAddress, suppressions::suppressAddress);
  }

  @Override
  public void onOptedOut(String deliveryId, String reason, Predicate<String> isRecipient) {
    applyFailure(deliveryId, reason, isRecipient, suppressions::recordOptOut);
  }

  private void applyFailure(
      String deliveryId,
      String reason,
      Predicate<String> addressFilter,
      BiConsumer<Channel, Contact> recorder) {
    updateDelivery(
        deliveryId,
        delivery -> {
          delivery.applyReceipt(reason);
          if (delivery.getState() != delivery.getPreviousState()) {
            var channel = delivery.getChannel().toChannel();
            Optional.ofNullable(delivery.getUserId())
                .flatMap(contacts::findByUserId)
                .filter(contact -> contact.getAddresses(channel).stream().anyMatch(addressFilter))
                .ifPresent(contact -> recorder.accept(channel, contact));
          }
        });
  }

  private void updateDelivery(String deliveryId, Consumer<Delivery> action) {
    var ids = DeliveryKey.parse(deliveryId).flatMap(deliveries::findIdByKey).stream().toList();
    deliveries.updateEach(ids, action);
  }
}
