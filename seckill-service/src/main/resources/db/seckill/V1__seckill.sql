CREATE TABLE sale (
  id BINARY(16) NOT NULL PRIMARY KEY,
  version BIGINT NOT NULL,
  -- The id that the shop chose.
  name VARCHAR(128) NOT NULL,
  terms MEDIUMTEXT NOT NULL,
  revision INT NOT NULL,
  tallies MEDIUMTEXT NOT NULL,
  paused BOOLEAN NOT NULL,
  closed_at DATETIME(6),
  entries BIGINT NOT NULL,
  last_position BIGINT NOT NULL,
  mark VARCHAR(40) NOT NULL,
  waitlist_due BOOLEAN NOT NULL,
  retired BOOLEAN NOT NULL,
  rehearsal BOOLEAN NOT NULL,
  CONSTRAINT sale_name UNIQUE (name)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE INDEX sale_retired ON sale (retired);

-- Every index here is paid for by each winner, so there are only these two.
CREATE TABLE entry (
  sale_id BINARY(16) NOT NULL,
  arrival BIGINT NOT NULL,
  -- The sale's id and then the user's, in one column: a look-up of many then has one possible plan.
  -- With two columns, H2 always and MySQL at times reads the whole sale instead.
  entrant VARBINARY(272) NOT NULL,
  user_id VARCHAR(128) NOT NULL,
  item SMALLINT NOT NULL,
  sku VARCHAR(64) NOT NULL,
  quantity INT NOT NULL,
  -- 1 won, 2 paid, 3 waitlisted, 4 released, 5 lost
  state TINYINT NOT NULL,
  entered_at DATETIME(6) NOT NULL,
  order_id BINARY(16),
  -- Whether order-service has made the order.
  ordered BOOLEAN NOT NULL,
  PRIMARY KEY (sale_id, arrival),
  CONSTRAINT entry_entrant UNIQUE (entrant)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

-- A row for each waitlisted entry. It is the only table with an address: a winner's leaves at once.
CREATE TABLE waitlist (
  entrant VARBINARY(272) NOT NULL PRIMARY KEY,
  sale_id BINARY(16) NOT NULL,
  item SMALLINT NOT NULL,
  arrival BIGINT NOT NULL,
  user_id VARCHAR(128) NOT NULL,
  quantity INT NOT NULL,
  entered_at DATETIME(6) NOT NULL,
  ship_to TEXT
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE INDEX waitlist_turn ON waitlist (sale_id, item, arrival, quantity);
CREATE INDEX waitlist_user ON waitlist (user_id);
