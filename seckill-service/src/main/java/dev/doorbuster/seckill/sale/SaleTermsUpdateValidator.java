package dev.doorbuster.seckill.sale;

import dev.doorbuster.seckill.sale.SaleRuleException.Reason;
import java.util.ArrayList;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Once a sale has started, only its title, end and links can change, and an empty draw. */
final class SaleTermsUpdateValidator {

  private SaleTermsUpdateValidator() {}

  static void validateUpdate(SaleSnapshot sale, SaleTerms requested) {
    var terms = sale.terms();
    requireUnchanged("currency", terms.currency(), requested.currency());
    requireUnchanged("startsAt", terms.startsAt(), requested.startsAt());
    requireUnchanged("maxQuantity", terms.maxQuantity(), requested.maxQuantity());
    requireUnchanged("charges", terms.charges(), requested.charges());
    requireUnchanged(
        "paymentWindowSeconds", terms.paymentWindowSeconds(), requested.paymentWindowSeconds());
    requireUnchanged("waitlist", terms.waitlist(), requested.waitlist());
    requireUnchanged(
        "waitlistPaymentWindowSeconds",
        terms.waitlistPaymentWindowSeconds(),
        requested.waitlistPaymentWindowSeconds());
    requireUnchanged("invitedOnly", terms.invitedOnly(), requested.invitedOnly());
    requireUnchanged("maxAttempts", terms.maxAttempts(), requested.maxAttempts());
    requireUnchanged("earlyAccessAt", terms.earlyAccessAt(), requested.earlyAccessAt());
    requireUnchanged("onePer", terms.onePer(), requested.onePer());
    requireUnchanged("requiresShipping", terms.requiresShipping(), requested.requiresShipping());
    requireUnchanged("items", terms.items().size(), requested.items().size());
    for (int i = 0; i < sale.getItemCount(); i++) {
      var item = requested.items().get(i);
      requireUnchanged("items[" + i + "]", terms.items().get(i).toLineItem(1), item.toLineItem(1));
      // A client may send either the initial stock or the current stock.
      if (item.stock() != sale.getItemStock(i).stock()) {
        requireUnchanged("items[" + i + "].stock", terms.items().get(i).stock(), item.stock());
      }
    }
  }

  static SaleTerms mergeMutableFields(SaleTerms terms, SaleTerms requested) {
    var items = new ArrayList<SaleTerms.Item>();
    for (var item : terms.items()) {
      var imageUrl = requested.items().get(items.size()).imageUrl();
      items.add(
          new SaleTerms.Item(item.sku(), item.stock(), item.unitPrice(), item.title(), imageUrl));
    }
    return new SaleTerms(
        requested.title(),
        terms.currency(),
        terms.startsAt(),
        requested.endsAt(),
        items,
        terms.maxQuantity(),
        terms.charges(),
        terms.paymentWindowSeconds(),
        terms.waitlist(),
        terms.waitlistPaymentWindowSeconds(),
        terms.invitedOnly(),
        requested.draw(),
        terms.maxAttempts(),
        terms.earlyAccessAt(),
        terms.onePer(),
        terms.requiresShipping(),
        requested.pageUrl());
  }

  private static void requireUnchanged(
      String field, @Nullable Object current, @Nullable Object requested) {
    if (!Objects.equals(current, requested)) {
      throw new SaleRuleException(
          Reason.STARTED,
          field + " cannot change once the sale has started; only title, endsAt and URLs can");
    }
  }
}
