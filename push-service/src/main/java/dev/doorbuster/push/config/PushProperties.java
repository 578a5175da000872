package dev.doorbuster.push.config;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.hibernate.validator.constraints.time.DurationMax;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.validation.annotation.Validated;

/** The {@code doorbuster.push} settings. push.yaml documents them and sets their defaults. */
@Validated
@ConfigurationProperties("doorbuster.push")
public record PushProperties(
    @DurationUnit(ChronoUnit.DAYS)
        @DurationMin(seconds = 1)
        @DurationMax(seconds = Integer.MAX_VALUE)
        Duration retention,
    @DurationUnit(ChronoUnit.SECONDS) @DurationMin(seconds = 1) @DurationMax(hours = 1)
        Duration lease,
    @DurationUnit(ChronoUnit.SECONDS) @DurationMin(millis = 1) @DurationMax(hours = 1)
        Duration firstRetry,
    @Min(0) @Max(1000) int retries,
    @DurationUnit(ChronoUnit.SECONDS) Duration probeInterval) {}
