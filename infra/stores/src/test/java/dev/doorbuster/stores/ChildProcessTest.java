package dev.doorbuster.stores;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChildProcessTest {

  private DataDirectory directory;

  @BeforeEach
  void createDataDirectory(@TempDir Path temporaryDirectory) {
    directory = new DataDirectory(temporaryDirectory.resolve("with space"));
  }

  @Test
  void startupFailureReportsErrorLineAndDeletesPidFile() {
    var command = List.of("/bin/sh", "-c", "echo starting; echo ERROR disk full; echo bye; exit 1");

    assertThatThrownBy(new ChildProcess(directory, "store", command, () -> false)::start)
        .isInstanceOf(StartupException.class)
        .hasMessageStartingWith("store did not start: ERROR disk full (see ");
    assertThat(directory.read("run/store.pid")).isEmpty();
  }

  @Test
  void killOrphansSkipsUnrelatedProcessWithReusedPid() throws IOException {
    Process orphan = startIdleProcess(directory.getPath() + "/redis");
    Process unrelated = startIdleProcess(directory.getPath() + "-other/redis");
    try {
      var pidFiles = new PidFiles(directory);
      pidFiles.writePid("orphan", orphan.pid());
      pidFiles.writePid("unrelated", unrelated.pid());

      pidFiles.killOrphans();

      assertThat(orphan.onExit()).succeedsWithin(Duration.ofSeconds(30));
      assertThat(unrelated.isAlive()).isTrue();
      assertThat(directory.getSubdirectory("run")).isEmptyDirectory();
    } finally {
      orphan.destroyForcibly();
      unrelated.destroyForcibly();
    }
  }

  @Test
  void missingExecutableErrorListsItsNames() {
    assertThatThrownBy(() -> Executables.findExecutable("no-such-server", "nor-this"))
        .isInstanceOf(StartupException.class)
        .hasMessageContaining("no-such-server or nor-this");
  }

  @Test
  void secretIsGeneratedOnceAndPersisted() {
    assertThat(directory.getOrCreateSecret("a"))
        .hasSize(48)
        .isEqualTo(new DataDirectory(directory.getPath()).getOrCreateSecret("a"))
        .isNotEqualTo(directory.getOrCreateSecret("b"));
  }

  private static Process startIdleProcess(String argument) throws IOException {
    return new ProcessBuilder("/bin/sh", "-c", "read -r _", argument).start();
  }
}
