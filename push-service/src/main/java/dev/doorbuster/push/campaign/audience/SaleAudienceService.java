package dev.doorbuster.push.campaign.audience;

import dev.doorbuster.platform.error.ApiException;
import dev.doorbuster.platform.paging.CursorPage;
import dev.doorbuster.platform.paging.CursorPageRequest;
import dev.doorbuster.platform.security.ApiKeyProperties;
import dev.doorbuster.push.campaign.SaleAudience;
import dev.doorbuster.push.config.ServiceUrlProperties;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Resolves a sale's entrants through seckill-service. */
@Service
class SaleAudienceService {

  private static final RemoteService SECKILL =
      new RemoteService("seckill-service", "audience.sale", Set.of(400, 404, 422));

  private final SaleClient client;
  private final boolean configured;

  SaleAudienceService(ServiceUrlProperties properties, ApiKeyProperties keys) {
    this.client = RemoteService.createClient(SaleClient.class, properties.seckillUrl(), keys);
    this.configured = !properties.seckillUrl().isEmpty();
  }

  void validateAudience(SaleAudience sale) {
    if (!configured) {
      throw ApiException.unprocessable(
          "invalid", "audience.sale requires the setting DOORBUSTER_SECKILL_URL");
    }
    for (var state : sale.states()) {
      SECKILL.executeRequest(() -> client.listEntries(sale.id(), state, sale.sku(), true, 1, null));
    }
  }

  /**
   * Filters several states here, in one pass over the entries. With a pass for each state, an entry
   * that changes its state in between would be listed twice or not at all.
   */
  CursorPage<String> findUserIds(SaleAudience sale, @Nullable String after) {
    var state = sale.states().size() == 1 ? sale.states().getFirst() : null;
    var page =
        SECKILL.parsePage(
            SECKILL.executeRequest(() ->
                client.listEntries(
                    sale.id(), state, sale.sku(), true, CursorPageRequest.MAX_LIMIT, after)));
    var userIds =
        page.items().stream()
            .filter(entry -> sale.states().contains(entry.path("state").asString()))
            .map(entry -> entry.path("userId").asString())
            .toList();
    return new CursorPage<>(userIds, page.next());
  }

  long countEntrants(SaleAudience sale) {
    return SECKILL
        .executeRequest(() -> client.getReport(sale.id()))
        .path("items")
        .valueStream()
        .filter(item -> sale.sku() == null || sale.sku().equals(item.path("sku").asString()))
        .flatMapToLong(item ->
            sale.states().stream().mapToLong(state -> item.path("entries").path(state).asLong(0)))
        .sum();
  }
}
