package dev.doorbuster.stores;

import java.util.Optional;

/** Provides a separate database for each service. */
sealed interface Database permits H2, MySql {

  Stores.DatabaseCredentials getCredentials(String service);

  Optional<ManagedComponent> getServer();
}
