-- A dispatch import can identify a shipment by its order's reference or number.
CREATE INDEX shipment_by_reference ON shipment (reference);
CREATE INDEX shipment_by_order_number ON shipment (order_number);
