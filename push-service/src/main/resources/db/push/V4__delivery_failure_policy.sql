ALTER TABLE delivery ADD COLUMN (
  settled_at DATETIME(6),
  -- The start of the last attempt that had an ambiguous failure.
  failed_attempt_at DATETIME(6),
  isolated_failures SMALLINT NOT NULL DEFAULT 0,
  -- Distinguishes a consumed may_resend from a campaign's "onUnknown": "hold".
  resent BOOLEAN NOT NULL DEFAULT FALSE
);

ALTER TABLE medium_gate ADD COLUMN (
  throttled_until DATETIME(6),
  accepted_at DATETIME(6),
  failure_count INT NOT NULL DEFAULT 0,
  failure_source INT
);

-- The id up to which the bodies of terminal deliveries have been cleared.
CREATE TABLE delivery_body_cursor (
  id INT NOT NULL PRIMARY KEY,
  delivery_id BIGINT NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO delivery_body_cursor (id, delivery_id) VALUES (1, 0);
