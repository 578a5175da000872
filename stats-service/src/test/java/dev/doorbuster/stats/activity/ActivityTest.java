package dev.doorbuster.stats.activity;

import static dev.doorbuster.stats.StatsTestFixture.SHOP;
import static dev.doorbuster.stats.StatsTestFixture.TODAY;
import static dev.doorbuster.stats.StatsTestFixture.countSegment;
import static dev.doorbuster.stats.StatsTestFixture.createActivityTerm;
import static dev.doorbuster.stats.StatsTestFixture.createUniqueName;
import static dev.doorbuster.stats.StatsTestFixture.listMembers;
import static dev.doorbuster.stats.StatsTestFixture.recordActivity;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.events.EventType;
import dev.doorbuster.stats.StatsTestFixture;
import dev.doorbuster.testkit.Polling;
import dev.doorbuster.testkit.TestEvents;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ActivityTest {

  private final String event = createUniqueName();

  @Test
  void similarIdsAreDistinctUsers() {
    var users =
        List.of(
            "7",
            "007",
            "+7",
            "7.0",
            "٧",
            "-7",
            "aB",
            "Ab",
            "é",
            "e",
            "😀".repeat(64),
            "😁".repeat(64),
            "134217728",
            "9007199254740993",
            "9007199254740992");
    recordActivity(event, TODAY, users);
    recordActivity(event, TODAY, List.of(7, 9007199254740993L));

    assertThat(listMembers(createActivityTerm(event, TODAY)))
        .containsExactlyInAnyOrderElementsOf(users);
  }

  @Test
  void eventNameOfMaximumIdLengthIsAccepted() {
    var longestName = "😀".repeat(64);
    recordActivity(longestName, TODAY, List.of(1));

    assertThat(listMembers(createActivityTerm(longestName, TODAY))).containsExactly("1");
  }

  @Test
  void idWithUnpairedSurrogateIsRejected() {
    SHOP.post("/v1/activity", "{\"userIds\": [\"a\\ud800\"]}").expectStatus(400);
  }

  @Test
  void largeNumericIdsUseAtMostFourKilobytesOfRedis() {
    recordActivity(event, TODAY, List.of(Long.MAX_VALUE, 4_294_967_295L, createUniqueName()));

    assertThat(countSegment(createActivityTerm(event, TODAY))).isEqualTo(3);
    assertThat(StatsTestFixture.measureRedisMemory("*" + event + "*")).isBetween(1L, 4096L);
  }

  @Test
  void instantMapsToShopDayAcrossDstTransition() {
    var instants =
        Map.of(
            "1", "2026-03-28T22:59:59Z",
            "2", "2026-03-28T23:00:00Z",
            "3", "2026-03-29T21:59:59Z",
            "4", "2026-03-29T22:00:00Z");
    instants.forEach((user, at) ->
        SHOP.post("/v1/activity", Map.of("event", event, "at", at, "userIds", List.of(user)))
            .expectStatus(200));

    assertThat(listMembers(createActivityTerm(event, "2026-03-29"))).containsExactly("2", "3");
  }

  @Test
  void rejectedRequestRecordsNoActivity() {
    var path = "/v1/activity?event=" + event;
    SHOP.post(path, Map.of("userIds", List.of(1), "day", TODAY.plusDays(1)))
        .expectStatus(422, "future_day");
    SHOP.post(path, Map.of("userIds", List.of(1), "at", "2027-01-05T23:00:00Z"))
        .expectStatus(422, "future_day");
    SHOP.post(path, Map.of("userIds", List.of(1), "day", TODAY, "at", StatsTestFixture.NOON))
        .expectStatus(400);
    SHOP.post(path, Map.of("userIds", List.of(1), "day", "1969-12-31")).expectStatus(400);
    SHOP.post(path, Map.of("userIds", List.of(1, "a b"))).expectStatus(400);
    SHOP.post(path, Map.of("day", TODAY)).expectStatus(400);
    SHOP.post(path, Map.of("userIds", List.of(2))).expectStatus(200);

    assertThat(listMembers(createActivityTerm(event, TODAY, TODAY.plusDays(1))))
        .containsExactly("2");
  }

  @Test
  void bitmapImportUsesRedisBitOffsets() {
    var offsets =
        List.of(0, 6, 9, 1_047_999, 1_048_000, (1 << 27) - 1, 1 << 27, (1 << 27) + 70_001);
    var bitmap = new byte[offsets.getLast() / 8 + 1];
    offsets.forEach(offset -> bitmap[offset / 8] |= (byte) (0x80 >> (offset % 8)));
    recordActivity(event, "2026-03-12", List.of(5, 1 << 27));

    var response =
        SHOP.contentType("application/octet-stream")
            .post("/v1/activity/bitmap?day=2026-03-12&event=" + event, bitmap);

    assertThat(response.expectStatus(200).getLong("accepted")).isEqualTo(8);
    assertThat(listMembers(createActivityTerm(event, "2026-03-12")))
        .containsExactlyInAnyOrder(
            "0", "5", "6", "9", "1047999", "1048000", "134217727", "134217728", "134287729");
  }

  @Test
  void bitmapWithUnexpectedCountIsRejectedWithoutPartialImport() {
    var bitmaps = SHOP.contentType("application/octet-stream");
    var path = "/v1/activity/bitmap?expectedCount=2&event=" + event;

    var response = bitmaps.post(path, new byte[] {0x60, '\n'}).expectStatus(422, "count_mismatch");

    assertThat(response.getString("detail")).contains("has 4 users, but expectedCount is 2");
    assertThat(listMembers(createActivityTerm(event, TODAY))).isEmpty();
    bitmaps.post(path, new byte[] {0x60}).expectStatus(200);
    assertThat(listMembers(createActivityTerm(event, TODAY))).containsExactly("1", "2");
  }

  @Test
  void bitmapWithTooManyLargeIdsIsRejectedWithoutPartialImport() {
    var allOnes = new byte[23 << 20];
    Arrays.fill(allOnes, (byte) -1);

    SHOP.contentType("application/octet-stream")
        .post("/v1/activity/bitmap?day=2026-03-12&event=" + event, allOnes)
        .expectStatus(422, "limit");

    assertThat(listMembers(createActivityTerm(event, "2026-03-12"))).isEmpty();
  }

  @Test
  void csvImportRecordsValidRowsAndReportsInvalidRows() {
    var csv =
        """
        Visits in March

        User ID;Date;Event
        1;2026-03-12;
        007;2026/03/12;
        3;12 Mar 2026;
        4;3/12/2026;
        5;2027-01-06;
        1,23457E+17;2026-03-12;
        ;2026-03-12;
        8;2026-03-12;%s-other
        """
            .formatted(event);

    var report =
        SHOP.contentType("text/csv").post("/v1/activity?event=" + event, csv).expectStatus(200);

    assertThat(report.getLong("accepted")).isEqualTo(4);
    assertThat(
            report
                .getField("errors")
                .valueStream()
                .map(e -> e.get("line") + " " + e.get("reason").stringValue()))
        .satisfiesExactly(
            error -> assertThat(error).startsWith("7 day 3/12/2026 is ambiguous"),
            error -> assertThat(error).startsWith("8 day 2027-01-06 is in the future"),
            error -> assertThat(error).startsWith("9 userId 1,23457E+17 was rounded"),
            error -> assertThat(error).isEqualTo("10 userId is required"));
    assertThat(listMembers(createActivityTerm(event, "2026-03-12")))
        .containsExactly("1", "3", "007");
    assertThat(listMembers(createActivityTerm(event + "-other", "2026-03-12")))
        .containsExactly("8");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "event_name,user_id,date\n%1$s,41.0,2026-03-12\n%1$s,41,2026-03-12",
        "event_date,event_timestamp,event_name,user_pseudo_id\n20260312,1773316800000000,%s,41",
        "Event Name,Time,Distinct ID\n%s,1773316800.25,41",
        "amplitude_id,user_id,event_type,event_time\n9,41,%s,2026-03-12 12:00:00.123000",
        "*.event,*.distinct_id,*.timestamp\n%s,41,2026-03-12T12:00:00.123000+00:00"
      })
  void analyticsExportIsImportedUnchanged(String template) {
    var client = SHOP.contentType("text/csv");
    var csv = template.formatted(event + " done");
    var term = createActivityTerm(event + "_done", "2026-03-12");

    var dryReport = client.post("/v1/activity?dryRun=true", csv).expectStatus(200);
    assertThat(listMembers(term)).isEmpty();

    assertThat(client.post("/v1/activity", csv).getJson()).isEqualTo(dryReport.getJson());
    assertThat(listMembers(term)).containsExactly("41");
  }

  @Test
  void bitmapDryRunCountsUsersAndMergesNothing() {
    var path = "/v1/activity/bitmap?dryRun=true&day=2026-03-12&event=" + event;

    var response = SHOP.contentType("application/octet-stream").post(path, new byte[] {0x60});

    assertThat(response.expectStatus(200).getLong("accepted")).isEqualTo(2);
    assertThat(listMembers(createActivityTerm(event, "2026-03-12"))).isEmpty();
  }

  @Test
  void orderEventsRecordBuyerOnCreationAndPaymentDays() {
    var buyer = createUniqueName();
    var createdAt = Instant.parse("2025-06-01T21:59:00Z");
    var order = StatsTestFixture.createPaidOrder(buyer, createdAt);
    var paid = TestEvents.createEvent(EventType.ORDER_PAID, order);

    TestEvents.get()
        .publishAll(List.of(paid, paid, TestEvents.createEvent(EventType.ORDER_CREATED, order)));

    Polling.waitUntil(() ->
        assertThat(listMembers(createActivityTerm("ordered", "2025-06-01")))
            .containsExactly(buyer));
    assertThat(listMembers(createActivityTerm("paid", "2025-06-01"))).isEmpty();
    assertThat(listMembers(createActivityTerm("paid", "2025-06-02"))).containsExactly(buyer);
  }
}
