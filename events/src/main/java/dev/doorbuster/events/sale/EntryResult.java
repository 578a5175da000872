package dev.doorbuster.events.sale;

import dev.doorbuster.events.common.EventData;
import dev.doorbuster.events.validation.Validation;
import org.jspecify.annotations.Nullable;

/**
 * An entry did not win: it joined the waitlist, or it lost.
 *
 * @param attempt which of the user's entries in the sale this is, from 1
 * @param pageUrl the sale's page in the shop
 */
public record EntryResult(
    String saleId,
    String saleTitle,
    String userId,
    String sku,
    @Nullable String itemTitle,
    int quantity,
    int attempt,
    @Nullable String pageUrl)
    implements EventData {

  public EntryResult {
    Validation.requireId("saleId", saleId);
    Validation.requirePresent("saleTitle", saleTitle);
    Validation.requireId("userId", userId);
    Validation.requirePresent("sku", sku);
  }

  @Override
  public String key() {
    return userId;
  }
}
