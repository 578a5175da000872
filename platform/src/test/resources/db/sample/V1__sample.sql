CREATE TABLE note (
  id         BINARY(16)   NOT NULL PRIMARY KEY,
  version    BIGINT       NOT NULL,
  user_id    VARCHAR(128) NOT NULL,
  written_at DATETIME(6)  NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
