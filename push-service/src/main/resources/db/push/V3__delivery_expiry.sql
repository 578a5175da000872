-- A delivery that is still pending at this time is cancelled.
ALTER TABLE delivery ADD COLUMN expires_at DATETIME(6);
