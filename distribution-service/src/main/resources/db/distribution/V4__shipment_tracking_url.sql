ALTER TABLE shipment ADD (
  order_number VARCHAR(12),
  tracking_url VARCHAR(1000)
);
