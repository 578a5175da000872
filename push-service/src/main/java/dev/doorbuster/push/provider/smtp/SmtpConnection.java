package dev.doorbuster.push.provider.smtp;

import dev.doorbuster.push.provider.smtp.SmtpReply.Stage;
import jakarta.mail.MessagingException;
import jakarta.mail.Session;
import jakarta.mail.URLName;
import java.io.IOException;
import java.util.Objects;
import javax.net.ssl.SSLException;
import org.eclipse.angus.mail.smtp.SMTPTransport;
import org.jspecify.annotations.Nullable;
import org.springframework.core.NestedExceptionUtils;

/**
 * One SMTP connection. Jakarta Mail handles TLS, authentication and dot-stuffing. This class issues
 * the mail commands itself to send pre-encoded bytes and to track the stage of a failure, which
 * determines whether a resend is safe.
 */
final class SmtpConnection extends SMTPTransport {
  private volatile long lastUsedNanos = System.nanoTime();

  SmtpConnection(Session session, String protocol) {
    super(session, new URLName(protocol, null, -1, null, null, null), protocol, false);
  }

  /** Connects and authenticates. Returns null on success, otherwise the error reply. */
  synchronized @Nullable SmtpReply open(SmtpServerProperties server) {
    try {
      var user = server.hasCredentials() ? server.username() : null;
      connect(
          server.host(), Objects.requireNonNullElse(server.port(), -1), user, server.password());
      return null;
    } catch (MessagingException e) {
      int code = getLastReturnCode();
      if (code >= 400) {
        return new SmtpReply(Stage.CONNECT, code, getLastServerResponse());
      }
      // A TLS error, or a failure after a positive reply (no STARTTLS), is a configuration error.
      boolean permanent = e.getCause() == null ? code >= 200 : e.getCause() instanceof SSLException;
      var cause = NestedExceptionUtils.getMostSpecificCause(e);
      var detail = Objects.requireNonNullElse(cause.getMessage(), "no password is set");
      if (detail.startsWith("STARTTLS is required")) {
        detail =
            "the server offers no STARTTLS; SPRING_MAIL_PROPERTIES_MAIL_SMTP_STARTTLS_REQUIRED=false allows plaintext";
      }
      return new SmtpReply(Stage.CONNECT, permanent ? 554 : 0, detail);
    }
  }

  synchronized SmtpReply send(String from, String to, byte[] mail) {
    var stage = Stage.SENDER;
    try {
      if (simpleCommand("MAIL FROM:<" + from + ">") / 100 == 2) {
        stage = Stage.RECIPIENT;
        if (simpleCommand("RCPT TO:<" + to + ">") / 100 == 2) {
          stage = Stage.DATA;
          data().write(mail);
          stage = Stage.END;
          simpleCommand(".");
        }
      }
    } catch (MessagingException | IOException _) {
      // A rejected DATA command also throws. A code below 400 belongs to an earlier command.
      if (getLastReturnCode() < 400) {
        return new SmtpReply(stage, 0, "no reply");
      }
    }
    lastUsedNanos = System.nanoTime();
    return new SmtpReply(stage, getLastReturnCode(), getLastServerResponse());
  }

  /** Sends RSET after a rejection, and returns whether the connection is reusable. */
  boolean reset() {
    try {
      return simpleCommand("RSET") == 250;
    } catch (MessagingException _) {
      return false;
    }
  }

  long getIdleNanos() {
    return System.nanoTime() - lastUsedNanos;
  }

  void closeQuietly() {
    try {
      close();
    } catch (MessagingException _) {
      // Sending QUIT failed; the socket is closed regardless.
    }
  }
}
