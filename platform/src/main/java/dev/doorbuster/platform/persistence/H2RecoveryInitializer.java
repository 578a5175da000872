package dev.doorbuster.platform.persistence;

import java.nio.file.Files;
import java.nio.file.Path;
import org.h2.mvstore.DataUtils;
import org.h2.mvstore.MVStore;
import org.h2.mvstore.MVStoreException;
import org.springframework.context.ApplicationContextInitializer;
import org.springframework.context.ConfigurableApplicationContext;

/**
 * Finds the last commit in the launcher's H2 file before the connection pool opens it.
 *
 * <p>When H2 2.5.252 writes a chunk into reused space, the file header can still name the previous
 * chunk. After SIGKILL its quick recovery then discards acknowledged commits. Recovery mode scans
 * the whole file instead, and no JDBC URL option enables it.
 */
public final class H2RecoveryInitializer
    implements ApplicationContextInitializer<ConfigurableApplicationContext> {

  static final String URL_PREFIX = "jdbc:h2:retry:";

  @Override
  public void initialize(ConfigurableApplicationContext context) {
    var url = context.getEnvironment().getProperty("spring.datasource.url", "");
    if (url.startsWith(URL_PREFIX)) {
      recoverFile(Path.of(url.substring(URL_PREFIX.length()).replaceFirst(";.*", "") + ".mv.db"));
    }
  }

  static void recoverFile(Path file) {
    if (Files.notExists(file)) {
      return;
    }
    try {
      new MVStore.Builder()
          .fileName(file.toString())
          .recoveryMode()
          .autoCommitDisabled()
          .open()
          .close();
    } catch (MVStoreException e) {
      // A locked file is open in another replica of this JVM, which has already recovered it.
      if (e.getErrorCode() != DataUtils.ERROR_FILE_LOCKED) {
        throw e;
      }
    }
  }
}
