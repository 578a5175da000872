-- counted_state is the state that shipment_rollup includes. The database sets uncounted_since on
-- every write, also by a replica of release 0.1.0, and for the existing rows.
ALTER TABLE shipment ADD (
  counted_state VARCHAR(10),
  uncounted_since DATETIME(6) DEFAULT CURRENT_TIMESTAMP(6) ON UPDATE CURRENT_TIMESTAMP(6)
);

CREATE INDEX shipment_uncounted ON shipment (uncounted_since);

-- scope_id is always ''. bucket is the id's timestamp >> bucket_shift.
CREATE TABLE shipment_rollup (
  scope_id VARCHAR(1) NOT NULL,
  bucket_shift INT NOT NULL,
  bucket BIGINT NOT NULL,
  state VARCHAR(10) NOT NULL,
  row_count BIGINT NOT NULL,
  PRIMARY KEY (scope_id, bucket_shift, bucket, state)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
