package dev.doorbuster.push.delivery;

import static dev.doorbuster.push.PushTestFixture.SERVICE;
import static org.assertj.core.api.Assertions.assertThat;

import dev.doorbuster.platform.persistence.JdbcSupport;
import dev.doorbuster.platform.persistence.Uuids;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.UUID;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

/** Counts the rows that the database reads for each list. Requires MySQL or MariaDB. */
@Tag("scale")
class DeliveryListScaleTest {
  private static final int ROW_COUNT = 5_000_000;
  private static final int SEED_BATCH_SIZE = 10_000;

  /** A page reads about 1,000 rows, and the polling workers add some. */
  private static final long MAX_ROWS_READ = 10_000;

  private final JdbcTemplate jdbc = SERVICE.getBean(JdbcTemplate.class);
  private final UUID campaignId = UUID.randomUUID();

  @Test
  void listsReadFewRowsOfFiveMillion() {
    seedDeliveries();
    var middleId =
        jdbc.queryForObject(
            "SELECT id FROM delivery WHERE source_id = ? AND part = ?",
            Long.class,
            Uuids.toBytes(campaignId),
            ROW_COUNT / 4);
    var campaign = "campaignId=" + campaignId;
    var filters =
        List.of(
            "",
            "channel=sms",
            "channel=email",
            "channel=webhook",
            "state=failed",
            "state=accepted",
            "channel=email&state=unknown",
            "channel=email&after=" + middleId,
            "userId=seed7",
            campaign,
            campaign + "&channel=sms",
            campaign + "&state=pending",
            campaign + "&state=failed",
            campaign + "&state=accepted");
    var rowsReadByPath = new LinkedHashMap<String, Long>();

    for (var filter : filters) {
      for (var order : List.of("oldest", "newest")) {
        var path = "/v1/deliveries?order=" + order + "&" + filter;
        rowsReadByPath.put(path, countRowsRead(path));
      }
    }
    rowsReadByPath.put("/v1/channels", countRowsRead("/v1/channels"));

    assertThat(rowsReadByPath)
        .allSatisfy((path, rowsRead) -> assertThat(rowsRead).as(path).isLessThan(MAX_ROWS_READ));
  }

  /** The first three fifths are one e-mail campaign, and the others are webhook deliveries. */
  private void seedDeliveries() {
    jdbc.execute("CREATE TABLE seed_number (n INT PRIMARY KEY)");
    JdbcSupport.batchUpdate(
        jdbc,
        "INSERT INTO seed_number (n) VALUES (?)",
        IntStream.range(0, SEED_BATCH_SIZE).boxed().toList(),
        (row, n) -> row.setInt(1, n));
    var webhookId = UUID.randomUUID();
    for (int first = 0; first < ROW_COUNT; first += SEED_BATCH_SIZE) {
      boolean isCampaign = first < ROW_COUNT / 5 * 3;
      var sourceId = Uuids.toBytes(isCampaign ? campaignId : webhookId);
      jdbc.update(
          """
          INSERT INTO delivery (origin, source_id, part, lane, medium, user_id, state, dated,
            may_resend)
          SELECT ?, ?, n + ?, ?, ?, CASE WHEN n = 0 THEN 'seed7' END, ?, UTC_TIMESTAMP(), TRUE
          FROM seed_number ORDER BY n\
          """,
          isCampaign ? "CAMPAIGN" : "WEBHOOK",
          sourceId,
          first,
          sourceId,
          isCampaign ? "EMAIL" : "WEBHOOK",
          isCampaign ? "ACCEPTED" : "DELIVERED");
    }
    jdbc.execute("DROP TABLE seed_number");
  }

  private long countRowsRead(String path) {
    long before = sumReadCounters();
    long startNanos = System.nanoTime();
    SERVICE.admin().get(path).expectStatus(200);
    long elapsedMillis = Duration.ofNanos(System.nanoTime() - startNanos).toMillis();
    long rowsRead = sumReadCounters() - before;
    System.out.printf("%s: %d rows read in %d ms%n", path, rowsRead, elapsedMillis);
    return rowsRead;
  }

  private long sumReadCounters() {
    return jdbc
        .query("SHOW GLOBAL STATUS LIKE 'Handler_read%'", (row, _) -> row.getLong(2))
        .stream()
        .mapToLong(count -> count)
        .sum();
  }
}
