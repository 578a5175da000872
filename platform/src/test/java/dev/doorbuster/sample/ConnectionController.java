package dev.doorbuster.sample;

import static dev.doorbuster.platform.security.Role.ANYONE;
import static dev.doorbuster.platform.security.Role.BUYER;
import static dev.doorbuster.platform.security.Role.SHOP;

import dev.doorbuster.platform.csv.CsvExporter;
import dev.doorbuster.platform.security.AllowedRoles;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.springframework.jdbc.core.ConnectionCallback;
import org.springframework.jdbc.core.JdbcTemplate;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PostMapping;
import org.springframework.web.bind.annotation.RestController;

/**
 * An endpoint for each workload. With the header {@code Hold}, it keeps its database connection.
 */
@RestController
public class ConnectionController {
  record Row(int value) {}

  /** What one test controls and observes. */
  public static final class Latches {
    public final CompletableFuture<Void> releaseConnections = new CompletableFuture<>();
    public final CompletableFuture<Void> exportStarted = new CompletableFuture<>();
    public final CompletableFuture<Void> resumeExport = new CompletableFuture<>();
  }

  private final JdbcTemplate jdbc;
  private volatile Latches latches = new Latches();

  ConnectionController(JdbcTemplate jdbc) {
    this.jdbc = jdbc;
  }

  public Latches resetLatches() {
    latches = new Latches();
    return latches;
  }

  @AllowedRoles(ANYONE)
  @GetMapping("/v1/connections/public")
  Row readAnonymously(HttpServletRequest request) {
    return useConnection(request);
  }

  @AllowedRoles(BUYER)
  @GetMapping("/v1/connections/users/{userId}")
  Row readUser(HttpServletRequest request) {
    return useConnection(request);
  }

  @AllowedRoles(SHOP)
  @GetMapping("/v1/connections/totals")
  void readTotals(HttpServletRequest request, HttpServletResponse response) {
    var _ = useConnection(request);
  }

  @PostMapping("/v1/connections")
  Row writeRow(HttpServletRequest request) {
    return useConnection(request);
  }

  @GetMapping("/v1/connections/rows")
  void exportRows(HttpServletResponse response) {
    CsvExporter.of("rows", Row.class, "value").export(response, Stream.of(1, 2).map(this::readRow));
  }

  private Row readRow(int value) {
    if (value > 1) {
      latches.exportStarted.complete(null);
      latches.resumeExport.join();
    }
    return new Row(jdbc.queryForObject("SELECT " + value, Integer.class));
  }

  private Row useConnection(HttpServletRequest request) {
    useConnection(request.getHeader("Hold") != null);
    return new Row(1);
  }

  public void useConnection(boolean hold) {
    var current = latches;
    ConnectionCallback<Boolean> callback =
        _ -> {
          if (hold) {
            current.releaseConnections.join();
          }
          return hold;
        };
    jdbc.execute(callback);
  }
}
