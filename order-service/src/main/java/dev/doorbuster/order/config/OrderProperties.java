package dev.doorbuster.order.config;

import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.validation.annotation.Validated;

/** The service's own settings, which {@code order.yaml} documents. */
@Validated
@ConfigurationProperties("doorbuster")
public record OrderProperties(
    @DurationMin(message = "must not be negative") @DurationUnit(ChronoUnit.SECONDS)
        Duration paymentGrace,
    @DurationMin(message = "must not be negative") @DurationUnit(ChronoUnit.DAYS)
        Duration longestTransit,
    @DurationMin(seconds = 1, message = "must be at least 1s") @DurationUnit(ChronoUnit.SECONDS)
        Duration shipmentTimeout) {}
