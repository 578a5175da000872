package dev.doorbuster.seckill.admission;

import static dev.doorbuster.seckill.SeckillTestFixture.SERVICE;
import static dev.doorbuster.seckill.SeckillTestFixture.runWithWorkersStopped;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.common.ShippingAddress;
import dev.doorbuster.events.order.OrderState;
import dev.doorbuster.platform.json.Json;
import dev.doorbuster.seckill.TestSale;
import dev.doorbuster.testkit.BuyerToken;
import dev.doorbuster.testkit.ConcurrentRunner;
import dev.doorbuster.testkit.TestEvents;
import dev.doorbuster.testkit.TestStores;
import io.lettuce.core.api.sync.RedisCommands;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EligibilityTest {
  @Test
  void laterAttemptFollowsFinalOneAndIgnoresItsOrderEvents() {
    var sale = TestSale.create(1, "maxAttempts", 2, "waitlist", 2);
    sale.submitEntry("ann", "attempt", 2).expectStatus(409, "attempt_active");
    sale.assertNewEntry("ann", "won");
    sale.submitEntry("ann", "attempt", 2).expectStatus(409, "attempt_active");
    sale.assertNewEntry("bob", "waitlisted");
    var expired = sale.publishOrderEvent("ann", OrderState.EXPIRED);
    sale.awaitState("bob", "won");

    runWithWorkersStopped(() -> {
      sale.submitEntry(0, "ann", "attempt", 2).expectStatus(202);
      assertThat(sale.getEntry("ann").getLong("attempt")).isEqualTo(2);
    });
    sale.awaitState("ann", "waitlisted");
    TestEvents.get().publish(expired);
    TestEvents.get().awaitConsumed();
    TestStores.runRedisCommands(RedisCommands::flushall);
    sale.awaitBalancedAudit(0, 1, 0);

    var repeat = sale.submitEntry("ann").expectStatus(200);
    assertThat(List.of(repeat.getLong("attempt"), repeat.getLong("waitlistPosition")))
        .containsExactly(2L, 1L);
    sale.withdrawEntry("ann").expectStatus(200);
    sale.submitEntry("ann", "attempt", 3).expectStatus(409, "attempts_exhausted");
    assertThat(sale.listUserIds("")).containsExactly("ann", "bob", "ann");
  }

  @Test
  void concurrentDuplicatesOfOneAddressHoldNoUnit() {
    var sale = TestSale.create(11, "onePer", List.of("address"));

    var responses =
        ConcurrentRunner.run(
            60,
            i ->
                sale.submitEntry(
                    "u" + i,
                    "shipTo",
                    createAddress("+15550100", (i % 6 == 5 ? 10 + i : 1) + " Main Street")));

    assertThat(responses).filteredOn(response -> response.getStatus() == 201).hasSize(11);
    sale.awaitBalancedAudit(0, 11, 0);
    assertThat(sale.awaitWinEvent("u5").data().addressLocked()).isTrue();
  }

  @Test
  void identityIsHeldUntilEntryIsFinalAndSurvivesRedisLoss() {
    var sale = TestSale.create(5, "onePer", List.of("identity", "mobile"));
    var annAddress = createAddress("+44 7700 900123", "1 Main Street");
    var bobAddress = createAddress("+44 7700 900124", "1 Main Street");
    assertThat(
            sale.submitEntry("ann", "identity", List.of("a")).expectStatus(400).getString("detail"))
        .startsWith("shipTo");
    assertThat(sale.submitEntry("ann", "shipTo", annAddress).expectStatus(400).getString("detail"))
        .startsWith("identity");
    sale.assertNewEntry(
        "ann", "won", "shipTo", annAddress, "identity", List.of("card-1", "device-1"));
    TestStores.runRedisCommands(RedisCommands::flushall);

    sale.submitEntry("bob", "shipTo", annAddress, "identity", List.of("card-2"))
        .expectStatus(409, "duplicate_identity");
    var duplicate =
        sale.submitEntry("bob", "shipTo", bobAddress, "identity", List.of("card-2", "device-1"));
    assertThat(duplicate.expectStatus(409, "duplicate_identity").getText()).doesNotContain("ann");
    sale.publishOrderEvent("ann", OrderState.EXPIRED);
    sale.awaitState("ann", "released");
    sale.awaitBalancedAudit(5, 0, 0);
    sale.assertNewEntry("bob", "won", "shipTo", annAddress, "identity", List.of("device-1"));
  }

  @Test
  void databaseDropsDuplicateThatRedisAdmitted() {
    var sale = TestSale.create(5, "onePer", List.of("identity"));
    var identitiesKey = sale.getRedisKeys().identities();
    runWithWorkersStopped(() -> {
      sale.submitEntry(0, "ann", "identity", List.of("card")).expectStatus(202);
      TestStores.runRedisCommands(redis -> redis.del(identitiesKey));
      sale.submitEntry(0, "bob", "identity", List.of("card")).expectStatus(202);
    });

    sale.awaitBalancedAudit(4, 1, 0);
    sale.submitEntry("bob", "identity", List.of("card")).expectStatus(409, "duplicate_identity");
  }

  @ParameterizedTest
  @CsvSource({
    "+44 7700 900123, 07700-900123, true",
    "+447700900123, 00447700900123, true",
    "+447700900123, +44 (0)7700 900123, true",
    "+1 (415) 555-0100, 14155550100, true",
    "+14155550100, 415.555.0100, true",
    "+14155550100, +14155550101, false",
    "+14155550100, +15155550100, false"
  })
  void mobileNormalizationMatchesSpellingsOfOneNumber(String first, String second, boolean same) {
    assertThat(
            Collections.disjoint(
                IdentityHasher.normalizeMobile(parseAddress(createAddress(first, "x"))),
                IdentityHasher.normalizeMobile(parseAddress(createAddress(second, "x")))))
        .isNotEqualTo(same);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "1 Main Street|1  MAIN st.|true",
        "1 Main Street, Apt 4|１ Main Street #4|true",
        "Hauptstraße 5|HAUPTSTRASSE 5|true",
        "3 Rue de l'Église|3 rue de l eglise|true",
        "Flat 1, 12 High Road|Flat 11, 2 High Road|false",
        "中山路1号|中山路2号|false"
      })
  void addressNormalizationMatchesSpellingsOfOneAddress(String first, String second, boolean same) {
    var normalized =
        Stream.of(first, second)
            .map(street ->
                IdentityHasher.normalizeAddress(parseAddress(createAddress("1", street))));

    assertThat(normalized.distinct()).hasSize(same ? 1 : 2);
  }

  @Test
  void secondAddressLineAndPostalCodeDistinguishAddresses() {
    var sale = TestSale.create(5, "onePer", List.of("address"));
    var address = new HashMap<>(createAddress("1", "1 Main Street, Apt 4"));
    sale.assertNewEntry("ann", "won", "shipTo", address);

    address.putAll(Map.of("address", "1 Main Street", "address2", "#4"));
    sale.submitEntry("bob", "shipTo", address).expectStatus(409, "duplicate_identity");
    address.put("postalCode", "12345");
    sale.assertNewEntry("bob", "won", "shipTo", address);
    address.put("address2", "#5");
    sale.assertNewEntry("cy", "won", "shipTo", address);
  }

  @Test
  void buyerGetsEarlyAccessWeightAndIdentityOnlyFromToken() {
    var sale =
        TestSale.create(
            5,
            "startsAt",
            TestSale.DISTANT_FUTURE,
            "earlyAccessAt",
            "2020-01-01T00:00:00Z",
            "onePer",
            List.of("identity"));
    var entries = sale.path + "/entries?wait=30";
    var token = BuyerToken.of("member").claim("identity", List.of("card"));

    SERVICE.buyer(token).post(entries, Map.of()).expectStatus(409, "not_started");
    Map.<String, Object>of("earlyAccess", true, "weight", 2, "identity", List.of("other"))
        .forEach((field, value) ->
            SERVICE.buyer(token).post(entries, Map.of(field, value)).expectStatus(403));
    SERVICE.buyer(token.claim("weight", "many")).post(entries, Map.of()).expectStatus(400);
    SERVICE.buyer(token.claim("weight", 101)).post(entries, Map.of()).expectStatus(400);
    SERVICE
        .buyer(token.claim("earlyAccess", true).claim("weight", 3))
        .post(entries, Map.of())
        .expectStatus(201);
    SERVICE.shop().post(entries, Map.of()).expectStatus(400);
    sale.submitEntry("bob", "earlyAccess", true, "identity", List.of("card"))
        .expectStatus(409, "duplicate_identity");
    assertThat(sale.getSale().getString("state")).isEqualTo("scheduled");
  }

  @Test
  void earlyAccessEntryIsRejectedBeforeEarlyAccessAt() {
    var sale =
        TestSale.create(
            1, "startsAt", TestSale.DISTANT_FUTURE, "earlyAccessAt", "2998-01-01T00:00:00Z");

    sale.submitEntry("ann", "earlyAccess", true).expectStatus(409, "not_started");
  }

  private static Map<String, String> createAddress(String mobile, String street) {
    return Map.of("name", "Ann Example", "mobile", mobile, "address", street);
  }

  private static ShippingAddress parseAddress(Map<String, String> fields) {
    return Json.MAPPER.convertValue(fields, ShippingAddress.class);
  }
}
