package dev.doorbuster.platform.tracing;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.Pattern;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.validation.annotation.Validated;

/**
 * @param endpoint a collector's OTLP/HTTP URL, or empty to disable tracing
 * @param perSecond the maximum number of traces that this process starts each second
 */
@Validated
@ConfigurationProperties("doorbuster.tracing")
record TracingProperties(
    @Pattern(regexp = "(https?://.+)?", message = "must be like http://collector:4318/v1/traces")
        String endpoint,
    @Min(1) @Max(10_000) int perSecond) {}
