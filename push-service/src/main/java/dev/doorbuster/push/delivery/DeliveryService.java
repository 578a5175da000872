package dev.doorbuster.push.delivery;

import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.platform.paging.CursorPageRequest;
import java.util.List;
import org.springframework.stereotype.Service;

/** Lists deliveries as API responses. */
@Service
public class DeliveryService {
  private final DeliveryQueryRepository repository;

  DeliveryService(DeliveryQueryRepository repository) {
    this.repository = repository;
  }

  public List<DeliveryResponse> listByMessageId(String messageId) {
    return repository.findByMessageId(messageId).stream().map(DeliveryResponse::from).toList();
  }

  CursorPage<DeliveryResponse> listDeliveries(
      DeliveryFilter filter, CursorPageRequest pageRequest) {
    return repository.findPage(filter, pageRequest).map(DeliveryResponse::from);
  }
}
