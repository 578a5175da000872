package dev.doorbuster.stores;

import java.util.Optional;

/** One database file per service, opened in that service's process. It listens on no port. */
record H2(DataDirectory directory) implements Database {

  /** Without WRITE_DELAY=0, H2 loses acknowledged commits when its process is killed. */
  private static final String OPTIONS =
      ";MODE=MySQL;DATABASE_TO_LOWER=TRUE;WRITE_DELAY=0;DB_CLOSE_ON_EXIT=FALSE"
          + ";LOCK_TIMEOUT=10000;QUERY_CACHE_SIZE=64";

  H2 {
    if (directory.getPath().toString().contains(";")) {
      throw new StartupException(
          "H2 cannot use a directory with ';' in its path: " + directory.getPath());
    }
  }

  @Override
  public Stores.DatabaseCredentials getCredentials(String service) {
    // With the "file:" scheme, interrupting one thread closes the database for all threads.
    String url =
        "jdbc:h2:retry:" + directory.getSubdirectory("database").resolve(service) + OPTIONS;
    return new Stores.DatabaseCredentials(url, "doorbuster", "");
  }

  @Override
  public Optional<ManagedComponent> getServer() {
    return Optional.empty();
  }
}
