package dev.doorbuster.push.provider.smtp;

import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.testkit.FreePorts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.springframework.util.FileSystemUtils;

/**
 * A private Postfix instance on the loopback address, which requires root. It has no SMTP client
 * service, so it discards every mail that it accepts.
 */
final class PostfixServer implements AutoCloseable {
  final int port = FreePorts.reserveRange(1);
  private final Path directory;
  private boolean running;

  PostfixServer() throws IOException {
    var permissions = PosixFilePermissions.fromString("rwxr-xr-x");
    directory = Files.setPosixFilePermissions(Files.createTempDirectory("postfix"), permissions);
    Files.createDirectory(directory.resolve("config"));
    Files.createDirectory(directory.resolve("queue"));
    Files.writeString(
        directory.resolve("config/master.cf"),
        """
        127.0.0.1:%d inet n - n - - smtpd
        cleanup unix n - n - 0 cleanup
        qmgr unix n - n 300 1 qmgr
        rewrite unix - - n - - trivial-rewrite
        bounce unix - - n - 0 bounce
        defer unix - - n - 0 bounce
        trace unix - - n - 0 bounce
        discard unix - - n - - discard
        anvil unix - - n - 1 anvil
        postlog unix-dgram n - n - 1 postlogd
        """
            .formatted(port));
  }

  /** Starts or restarts the instance, with {@code overrides} appended to its main.cf. */
  void restart(String overrides) throws IOException {
    stop();
    Files.writeString(
        directory.resolve("config/main.cf"),
        """
        compatibility_level = 3.6
        queue_directory = %1$s/queue
        data_directory = %1$s/data
        maillog_file_prefixes = %1$s
        maillog_file = %1$s/postfix.log
        myhostname = mail.shop.example
        inet_interfaces = 127.0.0.1
        inet_protocols = ipv4
        mynetworks =
        mydestination = example.com
        local_recipient_maps = regexp:{{/^buyer/ OK}}
        alias_maps =
        local_transport = discard
        default_transport = discard
        relay_transport = discard
        smtpd_peername_lookup = no
        smtpd_error_sleep_time = 0
        smtpd_relay_restrictions = reject_unauth_destination
        %2$s
        """
            .formatted(directory, overrides));
    runCommand("start");
    running = true;
  }

  void stop() throws IOException {
    if (running) {
      running = false;
      runCommand("stop");
    }
  }

  private void runCommand(String command) throws IOException {
    var output = directory.resolve("command.log");
    var process =
        new ProcessBuilder(
                "/usr/sbin/postfix", "-c", directory.resolve("config").toString(), command)
            .redirectErrorStream(true)
            .redirectOutput(output.toFile())
            .start();
    int exitCode = process.onExit().join().exitValue();
    assertThat(exitCode).as("postfix %s: %s", command, Files.readString(output)).isZero();
  }

  @Override
  public void close() throws IOException {
    stop();
    FileSystemUtils.deleteRecursively(directory);
  }
}
