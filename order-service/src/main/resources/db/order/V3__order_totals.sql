-- The counted_ columns hold the values that orders_rollup includes. The database sets
-- uncounted_since on every write, also by a replica of release 0.1.0, and for the existing rows.
ALTER TABLE orders ADD (
  counted_state VARCHAR(20),
  counted_kept BIGINT,
  counted_refund_due BIGINT,
  counted_refunded BIGINT,
  counted_owes_refund BOOLEAN,
  counted_needs_address BOOLEAN,
  uncounted_since DATETIME(6) DEFAULT CURRENT_TIMESTAMP(6) ON UPDATE CURRENT_TIMESTAMP(6)
);

CREATE INDEX orders_uncounted ON orders (uncounted_since);

-- scope_id is a sale's id, or '' for all orders. bucket is the id's timestamp >> bucket_shift.
CREATE TABLE orders_rollup (
  scope_id VARCHAR(128) NOT NULL,
  bucket_shift INT NOT NULL,
  bucket BIGINT NOT NULL,
  state VARCHAR(20) NOT NULL,
  currency VARCHAR(3) NOT NULL,
  row_count BIGINT NOT NULL,
  kept DECIMAL(30) NOT NULL,
  refund_due DECIMAL(30) NOT NULL,
  refunded DECIMAL(30) NOT NULL,
  owes_refund BIGINT NOT NULL,
  needs_address BIGINT NOT NULL,
  PRIMARY KEY (scope_id, bucket_shift, bucket, state, currency)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
