ALTER TABLE sale ADD COLUMN draw_state TEXT;
ALTER TABLE sale ADD COLUMN identity_secret VARCHAR(64);
ALTER TABLE sale ADD COLUMN has_exclusions BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE sale ADD COLUMN sold_out_at DATETIME(6);
ALTER TABLE sale ADD COLUMN timeline TEXT;

-- A user's latest attempt has the user's entrant key; an earlier one is given another key.
ALTER TABLE entry ADD COLUMN attempt SMALLINT NOT NULL DEFAULT 1;
-- A withdrawn entry has state 5 (lost) and this flag, so that release 0.1.0 can read the row.
ALTER TABLE entry ADD COLUMN withdrawn BOOLEAN NOT NULL DEFAULT FALSE;
-- The next three are for a draw, whose entries have state 6 (entered) until it is drawn.
ALTER TABLE entry ADD COLUMN ticket BINARY(16);
ALTER TABLE entry ADD COLUMN draw_rank BIGINT;
ALTER TABLE entry ADD COLUMN ship_to TEXT;

ALTER TABLE waitlist ADD COLUMN attempt SMALLINT NOT NULL DEFAULT 1;

-- A figure is the sum over its writers. Each has its own rows, so none waits for another's lock.
CREATE TABLE entry_count (
  sale_id BINARY(16) NOT NULL,
  writer VARCHAR(20) NOT NULL,
  item SMALLINT NOT NULL,
  category VARCHAR(20) NOT NULL,
  entry_count BIGINT NOT NULL,
  unit_count BIGINT NOT NULL,
  PRIMARY KEY (sale_id, writer, item, category)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

-- The last entry that had each onePer value. The value is taken while that entry is active or paid.
CREATE TABLE entry_identity (
  -- An HMAC under the sale's own secret, so it is unique across sales.
  digest BINARY(16) NOT NULL PRIMARY KEY,
  sale_id BINARY(16) NOT NULL,
  arrival BIGINT NOT NULL,
  user_id VARCHAR(128) NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE INDEX entry_identity_user ON entry_identity (user_id);

CREATE TABLE exclusion (
  entrant VARBINARY(272) NOT NULL PRIMARY KEY,
  id BINARY(16) NOT NULL,
  sale_id BINARY(16) NOT NULL,
  user_id VARCHAR(128) NOT NULL,
  reason VARCHAR(500),
  excluded_at DATETIME(6) NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE INDEX exclusion_sale ON exclusion (sale_id, id);
CREATE INDEX exclusion_user ON exclusion (user_id);

-- A draw's public list, in its sort order.
CREATE TABLE draw_ticket (
  sale_id BINARY(16) NOT NULL,
  ticket BINARY(16) NOT NULL,
  arrival BIGINT NOT NULL,
  item SMALLINT NOT NULL,
  quantity INT NOT NULL,
  weight SMALLINT NOT NULL,
  PRIMARY KEY (sale_id, ticket)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

CREATE TABLE draw_winner (
  sale_id BINARY(16) NOT NULL,
  draw_rank BIGINT NOT NULL,
  ticket BINARY(16) NOT NULL,
  PRIMARY KEY (sale_id, draw_rank)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
