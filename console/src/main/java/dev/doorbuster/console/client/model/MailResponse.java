package dev.doorbuster.console.client.model;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An e-mail in the mail catcher. List responses omit {@code text} and {@code html}. */
public record MailResponse(
    String id,
    Instant at,
    List<String> to,
    @Nullable String subject,
    @Nullable String text,
    @Nullable String html) {
  public String getDisplaySubject() {
    return subject == null || subject.isBlank() ? "(no subject)" : subject;
  }

  public MessageContent toContent() {
    return new MessageContent(subject, text, html);
  }
}
