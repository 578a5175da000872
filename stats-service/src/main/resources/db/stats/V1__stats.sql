-- The bit of each user whose id is not a small number. A row never changes.
CREATE TABLE user_index (
  user_id VARCHAR(128) NOT NULL PRIMARY KEY,
  bit_index INT NOT NULL,
  CONSTRAINT user_index_bit UNIQUE (bit_index)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

-- Its one row is locked while indexes are given out, so that they have no gaps.
CREATE TABLE user_index_size (
  id INT NOT NULL PRIMARY KEY,
  assigned INT NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

INSERT INTO user_index_size (id, assigned) VALUES (1, 0);

-- One event, chunk of users and day, as in 'paid/0047/2026-03-12'. A week's name is its
-- Monday's with a 'w', and '/0047/1970-01-01' holds all who were seen. Each write raises the version.
CREATE TABLE activity_cell (
  cell VARCHAR(145) NOT NULL PRIMARY KEY,
  version BIGINT NOT NULL,
  loose_bytes INT NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

-- A cell's users are the union of its parts, which are Roaring bitmaps.
CREATE TABLE activity_part (
  cell VARCHAR(145) NOT NULL,
  version BIGINT NOT NULL,
  users MEDIUMBLOB NOT NULL,
  PRIMARY KEY (cell, version)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

-- A bit for each day from first_day, which counts from 1970-01-01.
CREATE TABLE sign_in (
  user_id VARCHAR(128) NOT NULL PRIMARY KEY,
  first_day INT NOT NULL,
  days VARBINARY(8000) NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
