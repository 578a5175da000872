ALTER TABLE orders ADD (
  requires_shipping BOOLEAN NOT NULL DEFAULT TRUE,
  address_locked BOOLEAN NOT NULL DEFAULT FALSE,
  claimed_version BIGINT,
  next_republish_at DATETIME(6)
);
