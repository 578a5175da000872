package dev.doorbuster.seckill.draw;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.doorbuster.seckill.draw.DrawRanking.Placement;
import dev.doorbuster.seckill.entry.DrawTicket;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;

class DrawRankingTest {
  private static final String SECRET = "11".repeat(32);
  private static final String LIST_HASH = "22".repeat(32);
  private static final int TRIAL_COUNT = 4000;

  /** The expected values were computed with Python's hashlib and hmac, by sorting every ticket. */
  @Test
  void placementsMatchIndependentlyComputedVector() {
    assertThat(describeVectorPlacements(null))
        .isEqualTo("4 wins, 9 wins, 2 waits, 11 wins, 6 wins, 1 waits, 3 wins, 0 wins");
    assertThat(describeVectorPlacements("33".repeat(32)))
        .isEqualTo("11 wins, 8 wins, 9 wins, 5 waits, 3 wins, 2 waits, 6 wins");
  }

  @Test
  void arrivalOrderHasNoEffectOnWinning() {
    var winCounts = countWinsByArrival(Collections.nCopies(10, 1), 2);

    // Each tolerance is about four standard deviations.
    assertThat(winCounts)
        .allSatisfy(count -> assertThat(count).isCloseTo(TRIAL_COUNT / 5, within(100)));
  }

  @Test
  void chanceOfOneUnitIsProportionalToWeight() {
    var weights = List.of(1, 2, 7, 10);
    var winCounts = countWinsByArrival(weights, 1);

    for (int i = 0; i < weights.size(); i++) {
      assertThat(winCounts.get(i)).isCloseTo(TRIAL_COUNT * weights.get(i) / 20, within(120));
    }
  }

  @Test
  void discardingLowRankedTicketsDoesNotChangePlacements() {
    var random = new Random(1);
    for (int trial = 0; trial < 200; trial++) {
      var tickets =
          IntStream.range(0, 40)
              .mapToObj(i ->
                  new DrawTicket(
                      createHex(random, 16), random.nextInt(2), random.nextInt(1, 5), 1, i))
              .toList();
      var stock = List.of(random.nextLong(12), random.nextLong(12));
      int waitlist = random.nextInt(3);
      var waitlisted = new int[2];
      var expected =
          new ArrayList<>(calculatePlacements(SECRET, null, stock, tickets.size(), tickets));
      expected.removeIf(p -> !p.wins() && ++waitlisted[p.ticket().itemIndex()] > waitlist);

      assertThat(calculatePlacements(SECRET, null, stock, waitlist, tickets.reversed()))
          .isEqualTo(expected);
    }
  }

  @Test
  void quicknetRoundMatchesRecordedRound() {
    var dueTime = Instant.ofEpochSecond(1_692_806_364);

    assertThat(DrandClient.getDueTime(1000)).isEqualTo(dueTime);
    assertThat(DrandClient.findFirstRoundFrom(dueTime)).isEqualTo(1000);
    assertThat(DrandClient.findFirstRoundFrom(dueTime.plusNanos(1000))).isEqualTo(1001);
    assertThat(
            DrawRanking.hashHex(
                "b44679b9a59af2ec876b1a6b1ad52ea9b1615fc3982b19576350f93447cb1125"
                    + "e342b73a8dd2bacbe47e4b6b63ed5e39"))
        .isEqualTo("fe290beca10872ef2fb164d2aa4442de4566183ec51c56ff3cd603d930e54fdd");
  }

  private static String describeVectorPlacements(String beacon) {
    var tickets =
        IntStream.range(0, 12)
            .mapToObj(
                i -> new DrawTicket(DigestUtils.md5Hex("" + i), i % 2, 1 + i % 3, 1 + i % 4 * 3, i))
            .toList();
    return calculatePlacements(SECRET, beacon, List.of(4L, 5L), 1, tickets).stream()
        .map(p -> p.ticket().position() + (p.wins() ? " wins" : " waits"))
        .collect(joining(", "));
  }

  /** The tickets are fixed and ascend by arrival, so only the seed can remove that bias. */
  private static List<Integer> countWinsByArrival(List<Integer> weights, long stock) {
    var random = new Random(7);
    var tickets =
        IntStream.range(0, weights.size())
            .mapToObj(i -> new DrawTicket("%032x".formatted(i), 0, 1, weights.get(i), i))
            .toList();
    var winCounts = new int[weights.size()];
    for (int trial = 0; trial < TRIAL_COUNT; trial++) {
      for (var winner :
          calculatePlacements(createHex(random, 32), null, List.of(stock), 0, tickets)) {
        winCounts[(int) winner.ticket().position()]++;
      }
    }
    return Arrays.stream(winCounts).boxed().toList();
  }

  private static List<Placement> calculatePlacements(
      String secret, String beacon, List<Long> stock, int waitlist, List<DrawTicket> tickets) {
    var ranking = new DrawRanking(secret, LIST_HASH, beacon, stock, waitlist);
    tickets.forEach(ranking::addTicket);
    return ranking.calculatePlacements();
  }

  private static String createHex(Random random, int byteCount) {
    var bytes = new byte[byteCount];
    random.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }
}
