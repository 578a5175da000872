package dev.doorbuster.push.provider;

import org.springframework.boot.context.properties.ConfigurationProperties;

/** Bound as enums so that an unknown provider name fails startup instead of disabling a channel. */
@ConfigurationProperties("doorbuster")
public record ProviderProperties(Sms smsProvider, App appProvider) {
  public static final String SMS_PROVIDER = "doorbuster.sms-provider";
  public static final String APP_PROVIDER = "doorbuster.app-provider";

  enum Sms {
    NONE,
    TWILIO,
    ALIBABA
  }

  enum App {
    NONE,
    FCM,
    RONGCLOUD
  }
}
