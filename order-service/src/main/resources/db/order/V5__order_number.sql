-- order_number is NULL until a row of release 0.1.0 is first read or changed.
ALTER TABLE orders ADD (
  order_number VARCHAR(12),
  tracking_url VARCHAR(1000)
);

CREATE UNIQUE INDEX orders_by_number ON orders (order_number);
