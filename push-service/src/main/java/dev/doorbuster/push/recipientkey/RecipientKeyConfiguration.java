package dev.doorbuster.push.recipientkey;

import dev.doorbuster.platform.security.ApiKeyProperties;
import java.security.SecureRandom;
import java.time.Clock;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/**
 * Loads the {@link RecipientKey} by envelope encryption. The key is random and never changes; the
 * database holds it only encrypted with the configured secrets. Rotating a secret therefore
 * rewrites one row, and a wrong secret fails the startup instead of ignoring every opt-out.
 */
@Configuration(proxyBeanMethods = false)
class RecipientKeyConfiguration {

  /** Without dedicated secrets, the admin keys and the buyer secrets each encrypt the key. */
  @Bean
  RecipientKey recipientKey(
      RecipientKeyRepository repository,
      RecipientKeyProperties properties,
      ApiKeyProperties apiKeys,
      Clock clock) {
    var dedicatedSecrets = properties.getValidatedSecrets();
    var defaultSecrets =
        Stream.concat(apiKeys.admin().stream(), apiKeys.buyerSecrets().stream()).toList();
    var secrets = dedicatedSecrets.isEmpty() ? defaultSecrets : dedicatedSecrets;

    var newKey = new byte[32];
    new SecureRandom().nextBytes(newKey);
    var keyedFrom =
        repository.isUpgradedDatabase()
            ? clock.instant().plus(properties.conversionDelay())
            : Instant.EPOCH;
    var stored =
        repository.insertIfAbsent(
            new RecipientKeyRepository.StoredKey(wrapKey(newKey, secrets), keyedFrom));
    var key =
        Stream.concat(dedicatedSecrets.stream(), defaultSecrets.stream())
            .flatMap(secret -> unwrapKey(stored.wrappedKeys(), secret))
            .findFirst()
            .orElseThrow(() ->
                new IllegalStateException(
                    "No configured secret decrypts the key of the stored opt-outs. Add the previous secret to DOORBUSTER_OPT_OUT_SECRETS (or, if that was not set, a previous admin key) for one start."));
    repository.updateWrappedKeys(wrapKey(key, secrets));
    return new RecipientKey(key, stored.keyedFrom());
  }

  private static List<String> wrapKey(byte[] key, List<String> secrets) {
    return secrets.stream()
        .map(secret -> new KeyWrapCipher(DigestUtils.sha256(secret)).encrypt(key))
        .map(Base64.getEncoder()::encodeToString)
        .toList();
  }

  private static Stream<byte[]> unwrapKey(List<String> wrappedKeys, String secret) {
    var cipher = new KeyWrapCipher(DigestUtils.sha256(secret));
    return wrappedKeys.stream()
        .flatMap(wrapped -> cipher.tryDecrypt(Base64.getDecoder().decode(wrapped)).stream());
  }
}
