package dev.doorbuster.push.provider.smtp;

import dev.doorbuster.push.provider.smtp.SmtpReply.Stage;
import jakarta.mail.Session;
import java.time.Duration;
import java.util.Deque;
import java.util.List;
import java.util.Properties;
import java.util.concurrent.ConcurrentLinkedDeque;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;

/** A bounded pool of SMTP connections, opened on demand and closed when idle. */
final class SmtpConnectionPool implements AutoCloseable {
  private static final Duration IDLE_TIMEOUT = Duration.ofSeconds(20);

  private final SmtpServerProperties server;
  private final Session session;
  private final Semaphore permits;
  private final Deque<SmtpConnection> idleConnections = new ConcurrentLinkedDeque<>();
  private final ScheduledThreadPoolExecutor timer =
      new ScheduledThreadPoolExecutor(1, Thread.ofVirtual().name("smtp-timer").factory());

  SmtpConnectionPool(SmtpServerProperties server, Properties properties, int size) {
    this.server = server;
    permits = new Semaphore(size, true);
    // Without a shared executor for write timeouts, each connection would start a thread.
    properties.put(server.getPropertyPrefix() + "executor.writetimeout", timer);
    timer.setRemoveOnCancelPolicy(true);
    session = Session.getInstance(properties);
    var _ =
        timer.scheduleWithFixedDelay(
            () -> closeIdleConnections(IDLE_TIMEOUT), 5, 5, TimeUnit.SECONDS);
  }

  Session getSession() {
    return session;
  }

  SmtpReply send(String from, String to, byte[] mail) {
    permits.acquireUninterruptibly();
    try {
      var pooled = idleConnections.pollFirst();
      if (pooled != null) {
        var reply = send(pooled, from, to, mail);
        // Servers close idle connections and limit messages per connection: retry on a new one.
        if (!reply.isDisconnect() && reply.stage() != Stage.SENDER) {
          return reply;
        }
      }
      var connection = new SmtpConnection(session, server.protocol());
      var errorReply = connection.open(server);
      return errorReply != null ? errorReply : send(connection, from, to, mail);
    } finally {
      permits.release();
    }
  }

  private SmtpReply send(SmtpConnection connection, String from, String to, byte[] mail) {
    var reply = connection.send(from, to, mail);
    if (reply.isAccepted()
        || (reply.stage() == Stage.RECIPIENT && !reply.isDisconnect() && connection.reset())) {
      idleConnections.addFirst(connection);
    } else {
      connection.closeQuietly();
    }
    return reply;
  }

  private void closeIdleConnections(Duration minIdleTime) {
    for (var connection : List.copyOf(idleConnections)) {
      if (connection.getIdleNanos() >= minIdleTime.toNanos()
          && idleConnections.remove(connection)) {
        connection.closeQuietly();
      }
    }
  }

  @Override
  public void close() {
    closeIdleConnections(Duration.ZERO);
    timer.shutdownNow();
  }
}
