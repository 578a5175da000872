package dev.doorbuster.stores;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A private instance of the installed MySQL or MariaDB. */
final class MySql implements Database, ManagedComponent {

  private static final String USER = "doorbuster";

  /**
   * At startup the server deletes all temporary tables in its tmpdir, including other servers'. So
   * tmpdir is the server's own datadir, to which this path is relative.
   */
  private static final String PRIVATE_TMPDIR_OPTION = "--tmpdir=.";

  private final DataDirectory directory;
  private final int port;
  private final Path executable = Executables.findExecutable("mariadbd", "mysqld");
  private final boolean mariaDb =
      Executables.runCommand(executable.toString(), "--version").contains("MariaDB");
  private final String password;
  private final Path databaseDirectory;
  private final ChildProcess child;

  MySql(DataDirectory directory, int port) {
    this.directory = directory;
    this.port = port;
    String product = mariaDb ? "MariaDB" : "MySQL";
    String storedProduct = directory.readOrCreate("database/product", () -> product);
    if (!storedProduct.equals(product)) {
      throw new StartupException(
          "%s was created by %s, but %s is %s"
              .formatted(directory.getPath(), storedProduct, executable, product));
    }
    password = directory.getOrCreateSecret("database");
    databaseDirectory = directory.getSubdirectory("database").resolve("data");
    child = new ChildProcess(directory, "database", buildCommand(), this::receivesHandshake);
  }

  @Override
  public Stores.DatabaseCredentials getCredentials(String service) {
    // Connector/J detects MariaDB as MySQL 5.5 and then truncates fractional seconds. MariaDB's
    // driver uses server-side prepared statements only if batch rewriting is off.
    String url =
        mariaDb
            ? "jdbc:mariadb://%s:%d/doorbuster_%s?createDatabaseIfNotExist=true"
                + "&useServerPrepStmts=true&prepStmtCacheSize=40&rewriteBatchedStatements=false"
            : "jdbc:mysql://%s:%d/doorbuster_%s?createDatabaseIfNotExist=true"
                + "&sslMode=DISABLED&allowPublicKeyRetrieval=true";
    return new Stores.DatabaseCredentials(
        url.formatted(Loopback.HOST, port, service), USER, password);
  }

  @Override
  public Optional<ManagedComponent> getServer() {
    return Optional.of(this);
  }

  @Override
  public void start() {
    if (Files.notExists(databaseDirectory)) {
      initializeDatabase();
    }
    child.start();
  }

  @Override
  public void stop() {
    child.stop();
  }

  /** Uses a staging directory, so that an interrupted run is not mistaken for a database. */
  private void initializeDatabase() {
    Path stagingDirectory = databaseDirectory.resolveSibling("draft");
    DataDirectory.deleteTree(stagingDirectory);
    if (mariaDb) {
      // The script splits paths at spaces, so datadir is relative to the working directory.
      Executables.runCommandIn(
          directory.getSubdirectory("database"),
          Executables.findExecutable("mariadb-install-db").toString(),
          "--no-defaults",
          "--datadir=./draft",
          PRIVATE_TMPDIR_OPTION,
          "--skip-test-db",
          "--skip-name-resolve");
    } else {
      Executables.runCommand(
          executable.toString(),
          "--no-defaults",
          buildUserOption(),
          "--initialize-insecure",
          "--datadir=" + stagingDirectory,
          PRIVATE_TMPDIR_OPTION);
    }
    try {
      Files.move(stagingDirectory, databaseDirectory);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<String> buildCommand() {
    Path accounts =
        directory.write(
            "database/accounts.sql",
            """
            CREATE USER IF NOT EXISTS '%1$s'@'%2$s' IDENTIFIED BY '%3$s';
            GRANT ALL ON *.* TO '%1$s'@'%2$s';
            ALTER USER 'root'@'localhost' ACCOUNT LOCK;
            """
                .formatted(USER, Loopback.HOST, password));
    var command =
        new ArrayList<>(
            List.of(
                executable.toString(),
                "--no-defaults",
                "--datadir=" + databaseDirectory,
                PRIVATE_TMPDIR_OPTION,
                buildUserOption(),
                "--init-file=" + accounts,
                "--bind-address=" + Loopback.HOST,
                "--port=" + port,
                // Relative to datadir, because a socket path is limited to about 100 bytes.
                "--socket=server.sock",
                "--pid-file=server.pid",
                "--skip-name-resolve",
                "--skip-log-bin",
                "--max-connections=500",
                "--character-set-server=utf8mb4",
                "--innodb-buffer-pool-size=1G",
                "--innodb-flush-log-at-trx-commit=1"));
    if (!mariaDb) {
      command.addAll(List.of("--mysqlx=OFF", "--performance-schema=OFF"));
    }
    return command;
  }

  /** The server does not run as root without an explicit {@code --user}. */
  private static String buildUserOption() {
    return "--user=" + System.getProperty("user.name");
  }

  /** The port opens early, but the handshake is sent only after the init file has run. */
  private boolean receivesHandshake() {
    return Loopback.probe(port, socket -> socket.getInputStream().read() >= 0);
  }
}
