package dev.doorbuster.push.recipientkey;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.doorbuster.platform.security.ApiKeyProperties;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.support.TransactionTemplate;

class RecipientKeyRotationTest {
  private static final String OLD_SECRET = "old-secret-0123456789abcdef0123456789";
  private static final String NEW_SECRET = "new-secret-0123456789abcdef0123456789";

  @Test
  void keySurvivesRotationAndUnknownSecretFailsStartup() {
    var expectedHash = SERVICE.getBean(RecipientKey.class).createHmac().apply(new byte[16]);

    new TransactionTemplate(SERVICE.getBean(PlatformTransactionManager.class))
        .executeWithoutResult(transaction -> {
          transaction.setRollbackOnly();
          assertThat(loadKeyAndHash(OLD_SECRET)).isEqualTo(expectedHash);
          assertThatThrownBy(() -> loadKeyAndHash(NEW_SECRET))
              .hasMessageContaining("DOORBUSTER_OPT_OUT_SECRETS")
              .hasMessageNotContaining(NEW_SECRET);
          assertThat(loadKeyAndHash(NEW_SECRET, OLD_SECRET)).isEqualTo(expectedHash);
          assertThat(loadKeyAndHash(NEW_SECRET)).isEqualTo(expectedHash);
          assertThatThrownBy(() -> loadKeyAndHash(OLD_SECRET))
              .isInstanceOf(IllegalStateException.class);
        });
  }

  private static byte[] loadKeyAndHash(String... secrets) {
    return new RecipientKeyConfiguration()
        .recipientKey(
            SERVICE.getBean(RecipientKeyRepository.class),
            new RecipientKeyProperties(List.of(secrets), Duration.ZERO),
            SERVICE.getBean(ApiKeyProperties.class),
            Clock.systemUTC())
        .createHmac()
        .apply(new byte[16]);
  }
}
