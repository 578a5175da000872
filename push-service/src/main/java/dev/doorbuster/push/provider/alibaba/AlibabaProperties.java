package dev.doorbuster.push.provider.alibaba;

import dev.doorbuster.push.provider.ProviderProperties;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import java.net.URI;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.autoconfigure.condition.ConditionalOnProperty;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.validation.annotation.Validated;

/** Bound only if this provider is selected; documented in push-providers.yaml. */
@Validated
@ConfigurationProperties("doorbuster.alibaba")
@ConditionalOnProperty(name = ProviderProperties.SMS_PROVIDER, havingValue = "alibaba")
record AlibabaProperties(
    @NotNull URI url,
    @NotBlank String accessKeyId,
    @NotBlank String accessKeySecret,
    @NotBlank @Size(max = 100) String signName,
    @Positive @Max(1_000_000) @Nullable Integer ratePerSecond) {}
