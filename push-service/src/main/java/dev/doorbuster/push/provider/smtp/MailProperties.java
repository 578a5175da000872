package dev.doorbuster.push.provider.smtp;

import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.NotBlank;
import jakarta.validation.constraints.Positive;
import jakarta.validation.constraints.Size;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.context.annotation.Conditional;
import org.springframework.validation.annotation.Validated;

/** Bound only if SMTP is enabled; documented in push-providers.yaml. */
@Validated
@ConfigurationProperties("doorbuster.mail")
@Conditional(SmtpEnabledCondition.class)
record MailProperties(
    @NotBlank @Size(max = 400) String from,
    @Nullable String replyTo,
    @Positive @Max(200) int connections,
    @Positive @Max(1_000_000) @Nullable Integer ratePerSecond,
    @DefaultValue DkimProperties dkim) {
  /** The DKIM private key, and the DNS selector and domain of its public key. */
  record DkimProperties(@Nullable String keyFile, String selector, @Nullable String domain) {}
}
