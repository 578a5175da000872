package dev.doorbuster.events.push;

import dev.doorbuster.events.validation.Validation;
import org.jspecify.annotations.Nullable;

/** A message's parts, each a Mustache template. */
public record MessageContent(@Nullable String subject, String text, @Nullable String html) {

  public MessageContent {
    Validation.requireMaxLength("subject", subject, 500);
    Validation.requireText("text", text, 200_000);
    Validation.requireMaxLength("html", html, 500_000);
  }
}
