package dev.doorbuster.push.webhook;

import org.springframework.boot.context.properties.ConfigurationProperties;

/** {@code privateWebhooks} allows webhook URLs that resolve to private or loopback addresses. */
@ConfigurationProperties("doorbuster")
record WebhookProperties(boolean privateWebhooks) {}
