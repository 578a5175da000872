package dev.doorbuster.push.config;

import jakarta.validation.constraints.NotBlank;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.validation.annotation.Validated;

/**
 * The base URLs of the services that resolve audiences.
 *
 * @param seckillUrl empty if campaigns to a sale's entrants are not used
 */
@Validated
@ConfigurationProperties("doorbuster")
public record ServiceUrlProperties(@NotBlank String statsUrl, String seckillUrl) {}
