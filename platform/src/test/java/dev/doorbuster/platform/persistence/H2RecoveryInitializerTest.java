package dev.doorbuster.platform.persistence;

import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Random;
import org.h2.mvstore.MVStore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class H2RecoveryInitializerTest {

  /** A copy of an open file has the content that SIGKILL would leave at that moment. */
  @Test
  void everyCommitSurvivesAKillWhileSpaceIsReused(@TempDir Path directory) throws IOException {
    var file = directory.resolve("open.mv.db");
    var copy = directory.resolve("killed.mv.db");
    var random = new Random(1);
    try (var store = openStore(file)) {
      store.setRetentionTime(0);
      for (int commitCount = 1; commitCount <= 200; commitCount++) {
        store.openMap("values").put("padding", "x".repeat(random.nextInt(20_000)));
        store.openMap("values").put("commitCount", commitCount);
        store.commit();
        Files.copy(file, copy, REPLACE_EXISTING);

        H2RecoveryInitializer.recoverFile(copy);

        try (var recovered = openStore(copy)) {
          assertThat(recovered.openMap("values").get("commitCount")).isEqualTo(commitCount);
        }
      }
    }
  }

  private static MVStore openStore(Path file) {
    return new MVStore.Builder().fileName(file.toString()).autoCommitDisabled().open();
  }
}
