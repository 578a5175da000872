package dev.doorbuster.push.template;

import dev.doorbuster.events.validation.Validation;
import org.jspecify.annotations.Nullable;

record TemplateRequest(
    @Nullable String subject,
    @Nullable String text,
    @Nullable String html,
    @Nullable String templateCode,
    @Nullable Boolean enabled) {
  TemplateRequest {
    Validation.requireMaxLength("templateCode", templateCode, 128);
  }

  boolean hasOnlyEnabledFlag() {
    return enabled != null && equals(new TemplateRequest(null, null, null, null, enabled));
  }
}
