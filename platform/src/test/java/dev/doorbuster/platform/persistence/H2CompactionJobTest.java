package dev.doorbuster.platform.persistence;

import static dev.doorbuster.sample.SampleApplication.service;
import static dev.doorbuster.testkit.Polling.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.doorbuster.testkit.TestStores;
import java.util.UUID;
import org.h2.store.fs.FileUtils;
import org.junit.jupiter.api.Test;
import org.springframework.jdbc.core.JdbcTemplate;

class H2CompactionJobTest {

  private static final int COMMIT_COUNT = 1500;

  @Test
  void fileShrinksAfterManyCommitsAndKeepsEveryRow() {
    assumeTrue(TestStores.getKind().equals("embedded"));
    var jdbc = service().getBean(JdbcTemplate.class);
    var file = jdbc.queryForObject("SELECT DATABASE_PATH()", String.class) + ".mv.db";
    jdbc.execute("CREATE TABLE compacted (id VARCHAR(36) PRIMARY KEY, body VARCHAR(20000))");

    // Each commit writes over 20 KB, of which only a small row stays live.
    for (int i = 0; i < COMMIT_COUNT; i++) {
      jdbc.update(
          "MERGE INTO compacted KEY (id) VALUES ('large', ?), (?, '')",
          "x".repeat(20_000),
          UUID.randomUUID().toString());
    }

    waitUntil(() -> assertThat(FileUtils.size(file)).isBetween(1L, 10L << 20));
    assertThat(jdbc.queryForList("SELECT id FROM compacted", String.class))
        .hasSize(COMMIT_COUNT + 1);
  }
}
