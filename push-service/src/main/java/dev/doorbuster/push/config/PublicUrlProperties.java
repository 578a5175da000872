package dev.doorbuster.push.config;

import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.util.StringUtils;

/** The base URL of unsubscribe links and provider callbacks, without trailing slashes. */
@ConfigurationProperties("doorbuster")
public record PublicUrlProperties(String publicUrl) {
  public PublicUrlProperties {
    publicUrl = StringUtils.trimTrailingCharacter(publicUrl, '/');
  }
}
