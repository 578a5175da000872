package dev.doorbuster.push.template;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A message rendered for one recipient. The component names are stored as JSON in deliveries.
 *
 * @param values the variables that the text references, as parameters for {@code templateCode}
 */
public record RenderedMessage(
    @Nullable String subject,
    String text,
    @Nullable String html,
    @Nullable String templateCode,
    Map<String, String> values,
    @Nullable String unsubscribeUrl) {}
