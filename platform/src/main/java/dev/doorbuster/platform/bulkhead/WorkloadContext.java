package dev.doorbuster.platform.bulkhead;

import java.util.function.BooleanSupplier;

/**
 * The workload of the current thread. It is not a scoped value, because an interceptor sets and
 * clears it in separate calls.
 *
 * @param responseStarted whether it is too late to respond with 503
 */
public record WorkloadContext(Workload workload, BooleanSupplier responseStarted) {

  private static final WorkloadContext DEFAULT =
      new WorkloadContext(Workload.BACKGROUND, () -> false);
  private static final ThreadLocal<WorkloadContext> CURRENT =
      ThreadLocal.withInitial(() -> DEFAULT);

  public void attach() {
    CURRENT.set(this);
  }

  public static void detach() {
    CURRENT.remove();
  }

  public static WorkloadContext getCurrent() {
    return CURRENT.get();
  }
}
