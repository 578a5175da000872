-- Values that only increase, so a lower one shows that the database was restored. Each process
-- adds a row of its own. The name sorts last, so a dump restores this table after the data.
CREATE TABLE write_sequence (
  name VARCHAR(64) NOT NULL PRIMARY KEY,
  sequence_value BIGINT NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

INSERT INTO write_sequence (name, sequence_value) VALUES ('GENERATION', 0);

-- Erased users, whom segments omit until they are active on or after erased_day (an epoch day).
CREATE TABLE hidden_user (
  bit_index INT NOT NULL PRIMARY KEY,
  erased_day INT NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
