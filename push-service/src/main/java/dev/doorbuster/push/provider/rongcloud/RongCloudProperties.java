package dev.doorbuster.push.provider.rongcloud;

import dev.doorbuster.push.provider.ProviderProperties;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotEmpty;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import java.net.URI;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.validation.annotation.Validated;

/** Bound only if this provider is selected; documented in push-providers.yaml. */
@Validated
@ConfigurationProperties("doorbuster.rongcloud")
@ConditionalOnProperty(name = ProviderProperties.APP_PROVIDER, havingValue = "rongcloud")
record RongCloudProperties(
    @NotEmpty @Size(max = 10) List<URI> urls,
    @NotBlank String appKey,
    @NotBlank String appSecret,
    @NotBlank @Size(max = 64) String from,
    @Positive @Max(1_000_000) @Nullable Integer ratePerSecond) {}
