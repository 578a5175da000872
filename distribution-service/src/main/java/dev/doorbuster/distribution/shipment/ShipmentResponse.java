package dev.doorbuster.distribution.shipment;

import dev.doorbuster.events.common.LineItem;
import dev.doorbuster.events.common.ShippingAddress;
import dev.doorbuster.events.shipment.ShipmentState;
import dev.doorbuster.platform.csv.CsvExporter;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/** A shipment in the API. */
public record ShipmentResponse(
    UUID id,
    UUID orderId,
    @Nullable String orderNumber,
    String userId,
    @Nullable String reference,
    ShipmentState state,
    List<LineItem> items,
    @Nullable ShippingAddress shipTo,
    @Nullable UUID claimId,
    @Nullable String carrier,
    @Nullable String trackingNumber,
    @Nullable String trackingUrl,
    List<TrackingEvent> tracking,
    @Nullable String rejectReason,
    Instant createdAt,
    @Nullable Instant dispatchedAt) {

  /** With its last two columns filled in, the exported file is a valid dispatch import. */
  public static final CsvExporter<ShipmentResponse> CSV_EXPORTER =
      CsvExporter.of(
          "shipments",
          ShipmentResponse.class,
          """
          shipmentId=id orderId reference state claimId createdAt dispatchedAt
          items.sku items.quantity items.title
          shipTo.name shipTo.mobile shipTo.address shipTo.city shipTo.region shipTo.postalCode
          shipTo.country shipTo.address2 carrier trackingNumber
          """);

  public static ShipmentResponse from(Shipment shipment) {
    return shipment.toResponse();
  }

  /** Removes the warehouse's own {@code claimId} and {@code rejectReason}. */
  ShipmentResponse toBuyerView() {
    return new ShipmentResponse(
        id,
        orderId,
        orderNumber,
        userId,
        reference,
        state,
        items,
        shipTo,
        null,
        carrier,
        trackingNumber,
        trackingUrl,
        tracking,
        null,
        createdAt,
        dispatchedAt);
  }
}
