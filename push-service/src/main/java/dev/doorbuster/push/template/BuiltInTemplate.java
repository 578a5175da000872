package dev.doorbuster.push.template;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** The templates that events trigger, with the variables that each receives. */
public enum BuiltInTemplate {
  SALE_WON(Variables.WIN),
  ORDER_PAID(Variables.ORDER),
  ORDER_EXPIRED(Variables.ORDER),
  ORDER_CANCELLED(Variables.ORDER),
  ORDER_SHIPPED(Variables.ORDER),
  ORDER_DELIVERED(Variables.ORDER),
  PAYMENT_REMINDER(Variables.ORDER),
  REFUND_DUE(Variables.ORDER),
  REFUND_SENT(Variables.ORDER),
  SALE_WAITLISTED(Variables.ENTRY),
  SALE_LOST(Variables.ENTRY);

  /** Space-separated names, including those of nested fields. */
  private static final class Variables {
    static final String COMMON =
        """
        orderId orderNumber reference saleId total free currency noShipping \
        items sku title quantity unitPrice \
        shipTo address address2 city region postalCode country\
        """;
    static final String WIN = COMMON + " saleTitle paymentWindow pageUrl";
    static final String ORDER =
        COMMON + " number payBy carrier trackingNumber trackingUrl refundDue refunded";
    static final String ENTRY = "saleId saleTitle sku itemTitle quantity pageUrl";
  }

  private final String templateName = name().toLowerCase(Locale.ROOT).replace('_', '-');
  private final String variableNames;

  BuiltInTemplate(String variableNames) {
    this.variableNames = variableNames;
  }

  static Optional<BuiltInTemplate> findByTemplateName(String name) {
    return Stream.of(values()).filter(template -> template.templateName.equals(name)).findAny();
  }

  public String getTemplateName() {
    return templateName;
  }

  List<String> getVariableNames() {
    return List.of(variableNames.split(" ", -1));
  }
}
