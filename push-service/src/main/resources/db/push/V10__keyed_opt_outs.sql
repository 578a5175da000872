-- The key of opt-out hashes and unsubscribe links, encrypted with each configured secret.
CREATE TABLE recipient_key (
  id INT NOT NULL PRIMARY KEY,
  wrapped_keys TEXT NOT NULL,
  -- Until this time hashes are stored unkeyed, so that replicas of release 0.1.0 can match them.
  keyed_from DATETIME(6) NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

ALTER TABLE opt_out ADD COLUMN keyed BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX opt_out_by_keyed ON opt_out (keyed);
