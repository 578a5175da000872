package dev.doorbuster.events;

/** The Kafka topics. Each has one publisher, except {@link #PUSH_REQUESTS}. */
public enum Topic {
  SALES("doorbuster.sales", "seckill"),
  ENTRIES("doorbuster.entries", "seckill"),
  ORDERS("doorbuster.orders", "order"),
  SHIPMENTS("doorbuster.shipments", "distribution"),
  PUSH("doorbuster.push", "push"),
  PUSH_REQUESTS("doorbuster.push-requests", ""),
  SIGN_INS("doorbuster.sign-ins", "stats");

  private final String kafkaName;
  private final String publisher;

  Topic(String kafkaName, String publisher) {
    this.kafkaName = kafkaName;
    this.publisher = publisher;
  }

  public String kafkaName() {
    return kafkaName;
  }

  public boolean isPublishedBy(String service) {
    return publisher.equals(service);
  }
}
