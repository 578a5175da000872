package dev.doorbuster.distribution.dispatch;

import static java.util.stream.Collectors.toMap;

import dev.doorbuster.distribution.shipment.Shipment;
import dev.doorbuster.distribution.shipment.ShipmentException;
import dev.doorbuster.distribution.shipment.ShipmentRepository;
import dev.doorbuster.distribution.shipment.ShipmentResponse;
import dev.doorbuster.distribution.shipment.ShipmentService;
import dev.doorbuster.distribution.shipment.ShippingLabel;
import dev.doorbuster.platform.batch.ItemResult;
import dev.doorbuster.platform.batch.RequestBatcher;
import dev.doorbuster.platform.batch.RequestBatcherFactory;
import dev.doorbuster.platform.error.ApiException;
import java.time.Clock;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/**
 * Applies dispatches in list order, in one transaction. A rejected one does not affect the rest.
 */
@Service
class DispatchService {
  static final int BATCH_SIZE = 500;

  private final ShipmentRepository shipmentRepository;
  private final ShipmentService shipmentService;
  private final Clock clock;
  private final RequestBatcher<DispatchCommand, ShipmentResponse> batcher;

  DispatchService(
      ShipmentRepository shipmentRepository,
      ShipmentService shipmentService,
      Clock clock,
      RequestBatcherFactory batcherFactory) {
    this.shipmentRepository = shipmentRepository;
    this.shipmentService = shipmentService;
    this.clock = clock;
    this.batcher = batcherFactory.start("dispatches", BATCH_SIZE, this::dispatchAll);
  }

  /** Batches {@code command} with concurrent requests. */
  CompletableFuture<ShipmentResponse> submitDispatch(DispatchCommand command) {
    return batcher.submit(command);
  }

  List<ItemResult<ShipmentResponse>> dispatchAll(List<DispatchCommand> commands) {
    var resolveId = createIdResolver(commands);
    return shipmentService.updateAll(
        commands.stream().map(resolveId).filter(Objects::nonNull).toList(),
        locked ->
            commands.stream()
                .map(command ->
                    ItemResult.of(
                        () -> applyCommand(command, locked.get(resolveId.apply(command)))))
                .toList());
  }

  /**
   * Returns the results that {@link #dispatchAll} would, by applying the commands to detached
   * entities. {@code simulatedLabels} carries their dispatches over to the next call.
   */
  List<ItemResult<ShipmentResponse>> simulateAll(
      List<DispatchCommand> commands, Map<UUID, ShippingLabel> simulatedLabels) {
    var resolveId = createIdResolver(commands);
    var ids = commands.stream().map(resolveId).filter(Objects::nonNull).toList();
    var shipments = new HashMap<@Nullable UUID, Shipment>();
    for (var shipment : shipmentRepository.findAllById(ids)) {
      var label = simulatedLabels.get(shipment.getId());
      if (label != null && shipment.isAwaitingDispatch()) {
        shipment.dispatch(label, null, clock.instant());
      }
      shipments.put(shipment.getId(), shipment);
    }
    var results = new ArrayList<ItemResult<ShipmentResponse>>();
    for (var command : commands) {
      var shipment = shipments.get(resolveId.apply(command));
      boolean wasAwaiting = shipment != null && shipment.isAwaitingDispatch();
      results.add(ItemResult.of(() -> applyCommand(command, shipment)));
      if (shipment != null && wasAwaiting && !shipment.isAwaitingDispatch()) {
        simulatedLabels.put(shipment.getId(), command.label());
      }
    }
    return results;
  }

  private Function<DispatchCommand, @Nullable UUID> createIdResolver(
      List<DispatchCommand> commands) {
    var idsByOrderId = findShipmentIdsByOrderId(commands);
    return command ->
        command.shipmentId() != null ? command.shipmentId() : idsByOrderId.get(command.orderId());
  }

  private ShipmentResponse applyCommand(DispatchCommand command, @Nullable Shipment shipment) {
    var orderId = command.orderId();
    if (shipment == null) {
      throw ApiException.notFound(
          "shipment", Objects.requireNonNullElse(command.shipmentId(), "for the order " + orderId));
    }
    if (orderId != null && !orderId.equals(shipment.getOrderId())) {
      throw ApiException.invalid("orderId", "is not the order of this shipmentId");
    }
    try {
      shipment.dispatch(command.label(), command.claimId(), clock.instant());
    } catch (ShipmentException e) {
      throw e.toApiException();
    }
    return ShipmentResponse.from(shipment);
  }

  private Map<UUID, UUID> findShipmentIdsByOrderId(List<DispatchCommand> commands) {
    var orderIds =
        commands.stream()
            .filter(command -> command.shipmentId() == null)
            .map(DispatchCommand::orderId)
            .toList();
    return orderIds.isEmpty()
        ? Map.of()
        : shipmentRepository.findIdsByOrderIds(orderIds).stream()
            .collect(toMap(ids -> ids.orderId(), ids -> ids.shipmentId()));
  }
}
