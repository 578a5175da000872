package dev.doorbuster.console.client.model;

import org.jspecify.annotations.Nullable;

/** A message's content: template source, or rendered for one recipient. */
public record MessageContent(
    @Nullable String subject, @Nullable String text, @Nullable String html) {}
