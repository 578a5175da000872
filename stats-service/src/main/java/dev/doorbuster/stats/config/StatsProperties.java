package dev.doorbuster.stats.config;

import jakarta.validation.constraints.PositiveOrZero;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import org.hibernate.validator.constraints.Range;
import org.hibernate.validator.constraints.time.DurationMax;
import org.hibernate.validator.constraints.time.DurationMin;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.convert.DurationUnit;
import org.springframework.util.unit.DataSize;
import org.springframework.validation.annotation.Validated;

/** Each property is described in {@code stats.yaml}. */
@Validated
@ConfigurationProperties("doorbuster")
public record StatsProperties(
    @DurationUnit(ChronoUnit.SECONDS)
        @DurationMin(millis = 100)
        @DurationMax(millis = Integer.MAX_VALUE)
        Duration presenceTimeout,
    DataSize redisBudget,
    @DurationUnit(ChronoUnit.SECONDS)
        @DurationMin(seconds = 1)
        @DurationMax(seconds = Integer.MAX_VALUE)
        Duration redisRetention,
    @PositiveOrZero int rememberedIds) {

  /** A getter, because no constraint applies to a {@link DataSize}. */
  @Range(min = 1, max = Integer.MAX_VALUE, message = "redis-budget must be from {min} to {max} MB")
  public long getRedisBudgetMegabytes() {
    return redisBudget.toMegabytes();
  }
}
