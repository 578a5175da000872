package dev.doorbuster.platform.bulkhead;

/** A kind of work, with its maximum share of the request permits and of the connection pool. */
public enum Workload {
  ANONYMOUS_READ(10, 20),
  /** Separate from anonymous reads, because it includes the callbacks of providers. */
  ANONYMOUS_WRITE(10, 20),
  BUYER(15, 30),
  /** An API key's read of one resource, or of the metrics. */
  LOOKUP(15, 30),
  /** A list, total or report. */
  QUERY(10, 30),
  /** Separate from other queries, so that an operator can inspect a flooded service. */
  ADMIN_QUERY(10, 30),
  EXPORT(3, 20),
  /** An API key's change. */
  WRITE(30, 60),
  /** A request batcher. It needs no limit, since its one thread holds at most one connection. */
  BATCH(0, 100),
  /** Jobs, consumers and every other thread that serves no request. */
  BACKGROUND(0, 60);

  private final int requestPercentage;
  private final int connectionPercentage;

  Workload(int requestPercentage, int connectionPercentage) {
    this.requestPercentage = requestPercentage;
    this.connectionPercentage = connectionPercentage;
  }

  public int getRequestPercentage() {
    return requestPercentage;
  }

  int getConnectionPercentage() {
    return connectionPercentage;
  }

  /** Whether it may use the half of the connection pool that the other workloads cannot. */
  boolean isCritical() {
    return this == WRITE || this == BATCH || this == BACKGROUND;
  }
}
