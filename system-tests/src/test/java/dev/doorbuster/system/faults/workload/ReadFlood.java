package dev.doorbuster.system.faults.workload;

import dev.doorbuster.system.faults.cluster.ServiceReplica;
import dev.doorbuster.testkit.TestHttpClient;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Clients that read order totals and export orders without a pause, until this is closed. */
public final class ReadFlood implements AutoCloseable {

  private final ExecutorService threads = Executors.newVirtualThreadPerTaskExecutor();
  private final Set<String> outcomes = ConcurrentHashMap.newKeySet();

  public ReadFlood(List<ServiceReplica> replicas, int clientCount) {
    for (int i = 0; i < clientCount; i++) {
      var reader = replicas.get(i % replicas.size()).reader();
      boolean exports = i % 5 == 0;
      threads.execute(
          exports
              ? () -> readRepeatedly(reader.accept("text/csv"), "/v1/orders")
              : () -> readRepeatedly(reader, "/v1/orders/totals"));
    }
  }

  /** Each status so far, and the message of each request that got no complete response. */
  public Set<String> getOutcomes() {
    return Set.copyOf(outcomes);
  }

  private void readRepeatedly(TestHttpClient client, String path) {
    while (!threads.isShutdown()) {
      try {
        outcomes.add(String.valueOf(client.get(path).getStatus()));
      } catch (UncheckedIOException failure) {
        outcomes.add(failure.getMessage());
      }
    }
  }

  @Override
  public void close() {
    threads.close();
  }
}
