package dev.doorbuster.push.message;

import dev.doorbuster.events.push.PushRequest;
import dev.doorbuster.platform.batch.RequestBatcher;
import dev.doorbuster.platform.batch.RequestBatcherFactory;
import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.idempotency.IdempotencyKey;
import dev.doorbuster.push.delivery.DeliveryResponse;
import dev.doorbuster.push.delivery.DeliveryService;
import dev.doorbuster.push.template.TemplateService;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Accepts single messages over HTTP, committing concurrent requests in one transaction. */
@Service
class MessageService {
  record MessageResponse(
      String id,
      @Nullable String userId,
      @Nullable String template,
      List<DeliveryResponse> deliveries) {}

  private final TemplateService templates;
  private final DeliveryService deliveryService;
  private final RequestBatcher<MessageBatchService.SendCommand, String> batcher;

  MessageService(
      TemplateService templates,
      DeliveryService deliveryService,
      MessageBatchService batchService,
      RequestBatcherFactory batchers) {
    this.templates = templates;
    this.deliveryService = deliveryService;
    this.batcher = batchers.start("messages", 200, batchService::executeCommands);
  }

  /** Returns the message id once its deliveries are committed. */
  String sendMessage(IdempotencyKey key, PushRequest request) {
    if (request.content() != null) {
      // Rejects invalid content on the request thread, so that it does not delay a batch.
      templates.compile(request.content(), null);
    }
    return batcher.submitAndWait(new MessageBatchService.SendCommand(key, request));
  }

  MessageResponse getMessage(String id) {
    var deliveries = deliveryService.listByMessageId(id);
    if (deliveries.isEmpty()) {
      throw ApiException.notFound("message", id);
    }
    var first = deliveries.getFirst();
    return new MessageResponse(id, first.userId(), first.template(), deliveries);
  }
}
