package dev.doorbuster.push.recipientkey;

import java.time.Duration;
import java.util.List;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DefaultValue;
import org.springframework.util.Assert;

/**
 * The {@code doorbuster.opt-out} settings.
 *
 * @param secrets each encrypts the {@link RecipientKey}; list two while rotating
 * @param conversionDelay how long unkeyed hashes are kept for the replicas of release 0.1.0
 */
@ConfigurationProperties("doorbuster.opt-out")
record RecipientKeyProperties(@DefaultValue List<String> secrets, Duration conversionDelay) {

  /** Checked outside of binding, whose error report would print the values. */
  List<String> getValidatedSecrets() {
    Assert.state(
        secrets.stream().allMatch(secret -> secret.length() >= 32),
        "DOORBUSTER_OPT_OUT_SECRETS must list secrets of at least 32 characters");
    return secrets;
  }

  @Override
  public String toString() {
    return "RecipientKeyProperties[hidden]";
  }
}
