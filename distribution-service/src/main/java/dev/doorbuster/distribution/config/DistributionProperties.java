package dev.doorbuster.distribution.config;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.validation.annotation.Validated;

/** The service's own settings, which {@code distribution.yaml} documents. */
@Validated
@ConfigurationProperties("doorbuster")
public record DistributionProperties(
    @DurationMin(
            days = 1,
            message = "must be at least 1d, the lifetime of a claim's Idempotency-Key")
        @DurationUnit(ChronoUnit.DAYS)
        Duration claimRetention) {}
