package dev.doorbuster.push.provider.fcm;

import dev.doorbuster.push.provider.ProviderProperties;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Positive;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.validation.annotation.Validated;

/** Bound only if this provider is selected; documented in push-providers.yaml. */
@Validated
@ConfigurationProperties("doorbuster.fcm")
@ConditionalOnProperty(name = ProviderProperties.APP_PROVIDER, havingValue = "fcm")
record FcmProperties(
    @NotNull URI url,
    @NotBlank String keyFile,
    @Positive @Max(1_000_000) @Nullable Integer ratePerSecond) {}
