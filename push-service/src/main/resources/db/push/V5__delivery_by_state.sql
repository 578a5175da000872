CREATE INDEX delivery_by_state ON delivery (state, medium, id);
