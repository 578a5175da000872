package dev.doorbuster.seckill.allocation;

import static dev.doorbuster.seckill.SeckillTestFixture.SERVICE;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.Event;
import dev.doorbuster.events.EventType;
import dev.doorbuster.events.user.UserErased;
import dev.doorbuster.platform.messaging.consumer.UserErasedEventHandler;
import dev.doorbuster.seckill.TestSale;
import dev.doorbuster.testkit.ErasureRace;
import java.time.Instant;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class AllocationErasureRaceTest {

  @Test
  void entryAllocatedDuringErasureStoresNoAddress() {
    var sale = TestSale.create(0, "waitlist", 9);
    var user = "raced-" + UUID.randomUUID();
    // Dated ahead, so that it covers the entry that is admitted while it is uncommitted.
    var erasure =
        new Event<>(
            user,
            "/tests",
            EventType.USER_ERASED,
            Instant.now().plusSeconds(3600),
            new UserErased(user));

    ErasureRace.run(
        SERVICE,
        () -> SERVICE.getBean(UserErasedEventHandler.class).handle(List.of(erasure)),
        () -> {
          sale.submitEntry(0, user, "shipTo", TestSale.ADDRESS).expectStatus(202);
          waitUntil(() -> assertThat(sale.getEntryState(user)).isNotEqualTo("queued"));
        });

    var withAddress = "SELECT user_id FROM waitlist WHERE ship_to LIKE '%Ann%'";
    assertThat(SERVICE.getBean(JdbcTemplate.class).queryForList(withAddress, String.class))
        .doesNotContain(user);
  }
}
