CREATE TABLE shipment (
  id BINARY(16) NOT NULL PRIMARY KEY,
  version BIGINT NOT NULL,
  order_id BINARY(16) NOT NULL,
  user_id VARCHAR(128) NOT NULL,
  reference VARCHAR(200),
  ordered_at DATETIME(6) NOT NULL,
  created_at DATETIME(6) NOT NULL,
  items MEDIUMTEXT NOT NULL,
  state VARCHAR(10) NOT NULL,
  ship_to TEXT,
  claim_id BINARY(16),
  carrier VARCHAR(100),
  tracking_number VARCHAR(100),
  dispatched_at DATETIME(6),
  tracking MEDIUMTEXT NOT NULL,
  cancels_refused INT NOT NULL,
  reject_reason VARCHAR(500)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

CREATE UNIQUE INDEX one_shipment_per_order ON shipment (order_id);
CREATE INDEX shipment_by_state ON shipment (state, id);
CREATE INDEX shipment_by_claim ON shipment (claim_id);
CREATE INDEX shipment_by_user ON shipment (user_id);

CREATE TABLE claim (
  id BINARY(16) NOT NULL PRIMARY KEY,
  version BIGINT NOT NULL,
  state VARCHAR(10) NOT NULL,
  on_lapse VARCHAR(10) NOT NULL,
  created_at DATETIME(6) NOT NULL,
  expires_at DATETIME(6) NOT NULL,
  taken INT NOT NULL,
  remaining INT NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

CREATE INDEX claim_by_state ON claim (state, id);
CREATE INDEX claim_by_expiry ON claim (state, expires_at);
CREATE INDEX claim_by_lapse_rule ON claim (on_lapse, id);
