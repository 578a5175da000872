package dev.doorbuster.testkit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.doorbuster.events.EventType;
import dev.doorbuster.events.Topic;
import dev.doorbuster.events.user.UserErased;
import dev.doorbuster.stores.Stores;
import io.lettuce.core.RedisException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class TestStoresTest {

  private static Path otherServerTempTable;

  private final Stores stores = TestStores.get();

  @BeforeAll
  static void createOtherServerTempTable() throws IOException {
    otherServerTempTable = Files.createTempFile("#sql", null);
    otherServerTempTable.toFile().deleteOnExit();
  }

  @Test
  void startupPreservesTemporaryTablesOfOtherDatabaseServers() {
    assertThat(otherServerTempTable).exists();
  }

  @Test
  void eachServiceHasSeparateDatabase() throws SQLException {
    try (var order = connect("order");
        var push = connect("push")) {
      order.createStatement().execute("CREATE TABLE thing (id INT)");

      assertThat(order.createStatement().execute("SELECT * FROM thing")).isTrue();
      assertThatThrownBy(() -> push.createStatement().execute("SELECT * FROM thing"))
          .isInstanceOf(SQLException.class);
    }
  }

  @Test
  void redisKeepsAddressAndDataAcrossRestart() {
    TestStores.runRedisCommands(redis -> redis.set("kept", "yes"));

    stores.getRedisServer().stop();
    assertThatThrownBy(() -> TestStores.runRedisCommands(redis -> redis.get("kept")))
        .isInstanceOf(RedisException.class);
    stores.getRedisServer().start();

    assertThat(TestStores.<String>runRedisCommands(redis -> redis.get("kept"))).isEqualTo("yes");
  }

  @Test
  void awaitEventSkipsMalformedRecords() {
    var events = TestEvents.get();
    events.publishRaw(Topic.ORDERS, "ann", "not JSON");
    var sent = events.publish(EventType.USER_ERASED, new UserErased("ann"));

    assertThat(events.awaitEvent(EventType.USER_ERASED, UserErased.class, _ -> true))
        .isEqualTo(sent);
  }

  private Connection connect(String service) throws SQLException {
    var credentials = stores.getCredentials(service);
    return DriverManager.getConnection(
        credentials.url(), credentials.username(), credentials.password());
  }
}
