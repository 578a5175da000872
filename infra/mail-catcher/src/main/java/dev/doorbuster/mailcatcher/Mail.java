package dev.doorbuster.mailcatcher;

import jakarta.mail.MessagingException;
import jakarta.mail.Multipart;
import jakarta.mail.Part;
import jakarta.mail.Session;
import jakarta.mail.internet.MimeMessage;
import jakarta.mail.internet.MimeUtility;
import jakarta.mail.util.SharedByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.List;
import java.util.Properties;
import org.jspecify.annotations.Nullable;

/** A received mail. It is parsed lazily, because most mails of a campaign are never read. */
public final class Mail {
  private static final Session PARSER = Session.getInstance(new Properties());

  private final long id;
  private final Instant receivedAt;
  private final String from;
  private final List<String> to;
  private final byte[] data;

  Mail(long id, Instant receivedAt, String from, List<String> to, byte[] data) {
    this.id = id;
    this.receivedAt = receivedAt;
    this.from = from;
    this.to = List.copyOf(to);
    this.data = data;
  }

  /** The sequence number in order of arrival, starting at 1. */
  public long getId() {
    return id;
  }

  public Instant getReceivedAt() {
    return receivedAt;
  }

  /** The envelope's sender. */
  public String getFrom() {
    return from;
  }

  /** The envelope's recipients. */
  public List<String> getTo() {
    return to;
  }

  public boolean isTo(String address) {
    return to.stream().anyMatch(address::equalsIgnoreCase);
  }

  public int getSize() {
    return data.length;
  }

  /** Headers and body, as they were sent. */
  public String getRaw() {
    return new String(data, StandardCharsets.UTF_8);
  }

  public @Nullable String getSubject() {
    return getHeader("Subject");
  }

  /** Returns the unfolded and decoded header, or null if it is absent or malformed. */
  public @Nullable String getHeader(String name) {
    try {
      var value = parseMessage().getHeader(name, ",");
      return value == null ? null : MimeUtility.decodeText(MimeUtility.unfold(value));
    } catch (MessagingException | IOException _) {
      return null;
    }
  }

  public @Nullable String getText() {
    return getBody("text/plain");
  }

  public @Nullable String getHtml() {
    return getBody("text/html");
  }

  private @Nullable String getBody(String type) {
    try {
      return findBodyPart(parseMessage(), type);
    } catch (MessagingException | IOException _) {
      return null; // A malformed mail can still be read raw.
    }
  }

  private static @Nullable String findBodyPart(Part part, String type)
      throws MessagingException, IOException {
    var content = part.getContent();
    if (content instanceof Multipart parts) {
      for (int i = 0; i < parts.getCount(); i++) {
        var found = findBodyPart(parts.getBodyPart(i), type);
        if (found != null) {
          return found;
        }
      }
    }
    return content instanceof String text && part.isMimeType(type) ? text : null;
  }

  private MimeMessage parseMessage() throws MessagingException {
    return new MimeMessage(PARSER, new SharedByteArrayInputStream(data));
  }
}
