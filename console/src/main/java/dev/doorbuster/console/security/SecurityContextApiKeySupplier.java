package dev.doorbuster.console.security;

import dev.doorbuster.console.client.ApiKeySupplier;
import org.jspecify.annotations.Nullable;
import org.springframework.security.core.context.SecurityContextHolder;
import org.springframework.stereotype.Component;

@Component
class SecurityContextApiKeySupplier implements ApiKeySupplier {
  @Override
  public @Nullable String findApiKey() {
    var authentication = SecurityContextHolder.getContext().getAuthentication();
    return authentication != null && authentication.getPrincipal() instanceof Operator operator
        ? operator.apiKey()
        : null;
  }
}
