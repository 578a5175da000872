package dev.doorbuster.stats.segment;

import static dev.doorbuster.stats.StatsTestFixture.SERVICE;
import static dev.doorbuster.stats.StatsTestFixture.SHOP;
import static dev.doorbuster.stats.StatsTestFixture.TODAY;
import static dev.doorbuster.stats.StatsTestFixture.countSegment;
import static dev.doorbuster.stats.StatsTestFixture.createActivityTerm;
import static dev.doorbuster.stats.StatsTestFixture.createIdRange;
import static dev.doorbuster.stats.StatsTestFixture.createUniqueName;
import static dev.doorbuster.stats.StatsTestFixture.listMembers;
import static dev.doorbuster.stats.StatsTestFixture.recordActivity;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.testkit.TestJson;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

class SegmentTest {

  private final String event = createUniqueName();

  @Test
  void andOrAndXorCombineDailyBitmaps() {
    for (int day = 0; day < 5; day++) {
      recordActivity(event, "2017-01-1" + day, createIdRange(1, 10 - 2 * day));
    }
    var tenth = createActivityTerm(event, "2017-01-10");
    var eleventh = createActivityTerm(event, "2017-01-11");

    assertThat(
            countSegment(
                Map.of("and", List.of(tenth, eleventh, createActivityTerm(event, "2017-01-12")))))
        .isEqualTo(6);
    assertThat(
            countSegment(
                Map.of("and", List.of(tenth, eleventh, createActivityTerm(event, "2017-01-14")))))
        .isEqualTo(2);
    assertThat(countSegment(Map.of("and", List.of(tenth, eleventh)))).isEqualTo(8);
    assertThat(countSegment(createActivityTerm(event, "2017-01-10", "2017-01-14"))).isEqualTo(10);
    assertThat(listMembers(Map.of("xor", List.of(tenth, eleventh)))).containsExactly("9", "10");
  }

  @Test
  void notIncludesUsersBeyondEndOfOperandBitmap() {
    var other = createUniqueName();
    recordActivity(event, TODAY, List.of(1));
    recordActivity(other, TODAY, List.of(1, 900_000, 2_000_000, "ann"));

    assertThat(
            listMembers(
                Map.of(
                    "and",
                    List.of(
                        createActivityTerm(other, TODAY),
                        Map.of("not", createActivityTerm(event, TODAY))))))
        .containsExactly("900000", "2000000", "ann");
  }

  @Test
  void paginationCrossesChunksInBothOrders() {
    var users = List.of("0", "1047999", "1048000", "1048001", "134217727", createUniqueName());
    recordActivity(event, TODAY, users);

    for (int limit : new int[] {1, 2, 6}) {
      assertThat(listMembers(createActivityTerm(event, TODAY), "limit=" + limit)).isEqualTo(users);
      assertThat(listMembers(createActivityTerm(event, TODAY), "order=newest&limit=" + limit))
          .isEqualTo(users.reversed());
    }
    SHOP.post(
            "/v1/segments/members?after=99999999999",
            Map.of("expression", createActivityTerm(event, TODAY)))
        .expectStatus(400, "invalid");
  }

  @Test
  void streamListsEveryPageAcrossChunksAndResumesAtCursor() {
    var users = IntStream.range(1_047_000, 1_049_500).mapToObj(String::valueOf).toList();
    recordActivity(event, TODAY, users);
    var body = Map.of("expression", createActivityTerm(event, TODAY));
    var path = "/v1/segments/members/stream";

    var pages =
        SERVICE
            .reader()
            .post(path, body)
            .expectStatus(200)
            .getText()
            .lines()
            .map(TestJson::parse)
            .toList();
    var resumed =
        SERVICE
            .reader()
            .post(path + "?after=" + pages.getFirst().path("next").asString(), body)
            .getText()
            .lines()
            .map(TestJson::parse)
            .toList();

    assertThat(
            pages.stream()
                .flatMap(page -> page.path("items").valueStream())
                .map(JsonNode::asString))
        .isEqualTo(users);
    assertThat(pages.stream().map(page -> page.path("next").isNull()))
        .containsExactly(false, false, false, true);
    assertThat(resumed).isEqualTo(pages.subList(1, 4));
    SHOP.post(path, Map.of("expression", Map.of())).expectStatus(400, "invalid");
  }

  @Test
  void readKeyCanQueryButCannotRecordActivity() {
    assertThat(countSegment(SERVICE.reader(), createActivityTerm(event, TODAY))).isZero();
    SERVICE.reader().post("/v1/activity", Map.of("userIds", List.of(1))).expectStatus(403);
    SERVICE.anonymous().post("/v1/segments/count", "{}").expectStatus(401);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          null                                                | expression must be an object
          {"nand": []}                                        | expression.nand is not known
          {"or": []}                                          | expression.or must be an array
          {"not": {"online": 1}}                              | expression.not.online must be true
          {"online": true, "event": "a"}                      | an operator must be the only field
          {"and": [{"to": "2026-01-01"}]}                     | expression.and[0].from is required
          {"from": "2026-02-30", "to": "2026-03-01"}          | expression.from must be a day
          {"from": "2026-01-02", "to": "2026-01-01"}          | the range is reversed
          {"from": "2026-01-01", "to": "2026-01-01", "on": "all"} | must be any or every, not all
          """)
  void invalidExpressionIsRejectedWithCause(String expression, String expectedDetail) {
    var response = SHOP.post("/v1/segments/count", "{\"expression\": " + expression + "}");

    assertThat(response.expectStatus(400, "invalid").getString("detail")).contains(expectedDetail);
  }

  @Test
  void expressionAtLimitIsAcceptedAndAboveLimitIsRejected() {
    var longest = createActivityTerm(event, TODAY.minusDays(3699), TODAY);
    var online = Map.of("online", true);
    var emptyTerm = createActivityTerm(event, TODAY);

    assertThat(countSegment(Map.of("or", nCopies(10, longest)))).isZero();
    assertThat(countSegment(Map.of("or", nCopies(999, emptyTerm)))).isZero();
    for (var tooLarge :
        List.of(
            createActivityTerm(event, TODAY.minusDays(3700), TODAY),
            Map.of("or", nCopies(11, longest)),
            Map.of("or", nCopies(1000, online)))) {
      SHOP.post("/v1/segments/count", Map.of("expression", tooLarge)).expectStatus(422, "limit");
    }
  }
}
