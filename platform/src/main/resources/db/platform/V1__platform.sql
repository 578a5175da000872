-- A row holds the events of one transaction.
CREATE TABLE outbox (
  id        BIGINT      NOT NULL AUTO_INCREMENT PRIMARY KEY,
  stored_at DATETIME(6) NOT NULL,
  events    LONGBLOB    NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

CREATE TABLE lease (
  name       VARCHAR(100) NOT NULL PRIMARY KEY,
  holder     BINARY(16)   NOT NULL,
  held_until DATETIME(6)  NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

-- The id is a hash of the path and the key.
CREATE TABLE idempotency_key (
  id          BINARY(16)   NOT NULL PRIMARY KEY,
  body_hash   BIGINT       NOT NULL,
  resource_id VARCHAR(128) NOT NULL,
  used_at     DATETIME(6)  NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE INDEX idempotency_key_by_age ON idempotency_key (used_at);

CREATE TABLE parked_event (
  id           BINARY(16)    NOT NULL PRIMARY KEY,
  digest       BINARY(16)    NOT NULL UNIQUE,
  parked_at    DATETIME(6)   NOT NULL,
  handler_name VARCHAR(200),
  user_id      VARCHAR(128),
  reason       VARCHAR(1000) NOT NULL,
  payload      LONGBLOB      NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE INDEX parked_event_by_user ON parked_event (user_id);

CREATE TABLE erased_user (
  user_id   VARCHAR(128) NOT NULL PRIMARY KEY,
  erased_at DATETIME(6)  NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

-- A writer of personal data locks any one row, and an erasure locks all.
CREATE TABLE erasure_gate (slot INT NOT NULL PRIMARY KEY);
INSERT INTO erasure_gate VALUES
  (0), (1), (2), (3), (4), (5), (6), (7), (8), (9), (10), (11), (12), (13), (14), (15), (16), (17),
  (18), (19), (20), (21), (22), (23), (24), (25), (26), (27), (28), (29), (30), (31);
