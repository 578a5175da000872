CREATE TABLE orders (
  id BINARY(16) NOT NULL PRIMARY KEY,
  version BIGINT NOT NULL DEFAULT 0,
  revision BIGINT NOT NULL,
  user_id VARCHAR(128) NOT NULL,
  state ENUM('AWAITING_PAYMENT', 'PAID', 'CANCELLING', 'SHIPPED', 'DELIVERED', 'RETURNED', 'EXPIRED', 'CANCELLED') NOT NULL,
  items MEDIUMTEXT NOT NULL,
  charges TEXT NOT NULL,
  total BIGINT NOT NULL,
  currency VARCHAR(3) NOT NULL,
  reference VARCHAR(200),
  sale_id VARCHAR(128),
  ship_to TEXT,
  created_at DATETIME(6) NOT NULL,
  pay_by DATETIME(6) NOT NULL,
  paid_at DATETIME(6),
  shipped_at DATETIME(6),
  kept BIGINT NOT NULL,
  refund_due BIGINT NOT NULL DEFAULT 0,
  refunded BIGINT NOT NULL DEFAULT 0,
  cancel_requests INT NOT NULL DEFAULT 0,
  shipment_version BIGINT NOT NULL DEFAULT -1,
  carrier VARCHAR(100),
  tracking_number VARCHAR(100),
  rejected BOOLEAN NOT NULL DEFAULT FALSE,
  erased BOOLEAN NOT NULL DEFAULT FALSE,
  -- These three follow from the columns above. They let an index find the few orders that need work.
  waiting_until DATETIME(6),
  owes_refund BOOLEAN NOT NULL DEFAULT FALSE,
  needs_address BOOLEAN NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

CREATE INDEX orders_by_user ON orders (user_id, id);
CREATE INDEX orders_by_sale ON orders (sale_id, id);
CREATE INDEX orders_by_reference ON orders (reference, id);
CREATE INDEX orders_by_state ON orders (state, id);
CREATE INDEX orders_by_deadline ON orders (waiting_until);
CREATE INDEX orders_owing_refund ON orders (owes_refund, id);
CREATE INDEX orders_needing_address ON orders (needs_address, id);

-- Also the record of all money: an entry with a reference is a payment, a credit or a refund.
CREATE TABLE order_history (
  order_id BINARY(16) NOT NULL,
  id BINARY(16) NOT NULL,
  type VARCHAR(40) NOT NULL,
  happened_at DATETIME(6) NOT NULL,
  reference VARCHAR(200),
  amount BIGINT,
  -- Free text, which an erasure clears. Details never hold anything personal.
  reason VARCHAR(500),
  details TEXT,
  PRIMARY KEY (order_id, id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

CREATE UNIQUE INDEX order_history_money_once ON order_history (reference, type);
