CREATE TABLE contact (
  user_id VARCHAR(128) NOT NULL PRIMARY KEY,
  id BINARY(16) NOT NULL,
  name VARCHAR(200),
  email VARCHAR(254),
  email_key BINARY(16),
  mobile VARCHAR(40),
  time_zone VARCHAR(64),
  tags TEXT,
  devices MEDIUMTEXT,
  attributes MEDIUMTEXT,
  -- When a PUT last left nothing of what it held before.
  replaced_at DATETIME(6)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE UNIQUE INDEX contact_by_age ON contact (id);
CREATE INDEX contact_by_email ON contact (email_key);

CREATE TABLE contact_tag (
  -- Bytes, since MariaDB sorts every match when an order by this index starts with text.
  tag VARBINARY(256) NOT NULL,
  contact_id BINARY(16) NOT NULL,
  user_id VARCHAR(128) NOT NULL,
  PRIMARY KEY (tag, contact_id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

-- Users and addresses that are to be left alone, as hashes, so that a row can outlive an erasure.
CREATE TABLE opt_out (
  channel VARCHAR(8) NOT NULL,
  fingerprint BINARY(16) NOT NULL,
  since DATETIME(6) NOT NULL,
  PRIMARY KEY (channel, fingerprint)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

CREATE TABLE link_secret (
  id INT NOT NULL PRIMARY KEY,
  secret BINARY(32) NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

-- The queue, the record and the inbox in one. A letter is written once, already delivered, and
-- every index here is a cost on each of them.
CREATE TABLE delivery (
  id BIGINT NOT NULL AUTO_INCREMENT PRIMARY KEY,
  origin ENUM('CAMPAIGN', 'MESSAGE', 'ORDER', 'WEBHOOK') NOT NULL,
  source_id BINARY(16) NOT NULL,
  part INT NOT NULL,
  lane BINARY(16) NOT NULL,
  medium ENUM('INBOX', 'EMAIL', 'SMS', 'APP', 'WEBHOOK') NOT NULL,
  user_id VARCHAR(128),
  state ENUM('PENDING', 'SENDING', 'ACCEPTED', 'DELIVERED', 'FAILED', 'SUPPRESSED', 'UNKNOWN',
    'CANCELLED') NOT NULL,
  reason VARCHAR(255),
  dated DATETIME(6) NOT NULL,
  -- When a pending row may go, or when the lease on a sending one ends.
  due_at DATETIME(6),
  attempt INT NOT NULL DEFAULT 0,
  failures SMALLINT NOT NULL DEFAULT 0,
  may_resend BOOLEAN NOT NULL,
  is_read BOOLEAN NOT NULL DEFAULT FALSE,
  provider_id VARCHAR(255),
  request_id VARCHAR(255),
  template VARCHAR(128),
  subject TEXT,
  body MEDIUMTEXT
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE UNIQUE INDEX delivery_by_source ON delivery (source_id, part);
CREATE INDEX delivery_by_user ON delivery (user_id, dated);
CREATE INDEX delivery_queue ON delivery (state, lane, due_at);

CREATE TABLE medium_gate (
  medium VARCHAR(8) NOT NULL PRIMARY KEY,
  reason VARCHAR(255),
  paused_at DATETIME(6),
  probe_at DATETIME(6),
  next_permit_at DATETIME(6)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
INSERT INTO medium_gate (medium) VALUES ('INBOX'), ('EMAIL'), ('SMS'), ('APP'), ('WEBHOOK');

CREATE TABLE campaign (
  id BINARY(16) NOT NULL PRIMARY KEY,
  version BIGINT NOT NULL,
  state VARCHAR(16) NOT NULL,
  reason VARCHAR(255),
  created_at DATETIME(6) NOT NULL,
  send_at DATETIME(6),
  started_at DATETIME(6),
  ended_at DATETIME(6),
  broadcast_at DATETIME(6),
  next_permit_at DATETIME(6),
  gathered BOOLEAN NOT NULL,
  gather_after VARCHAR(255),
  listed INT NOT NULL,
  expanded INT NOT NULL,
  halt VARCHAR(16),
  refusal_streak INT NOT NULL,
  counts VARCHAR(500) NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE INDEX campaign_by_end ON campaign (ended_at, state);
CREATE INDEX campaign_by_broadcast ON campaign (broadcast_at);

-- Apart from the campaign, whose row is locked and written for every batch.
CREATE TABLE campaign_terms (
  campaign_id BINARY(16) NOT NULL PRIMARY KEY,
  terms MEDIUMTEXT NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

-- Recipients who have no delivery yet, up to a thousand to a row.
CREATE TABLE campaign_chunk (
  campaign_id BINARY(16) NOT NULL,
  first_part INT NOT NULL,
  user_ids MEDIUMTEXT NOT NULL,
  PRIMARY KEY (campaign_id, first_part)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

-- Which of a campaign's deliveries has the use of an address.
CREATE TABLE campaign_address (
  campaign_id BINARY(16) NOT NULL,
  fingerprint BINARY(16) NOT NULL,
  part INT NOT NULL,
  PRIMARY KEY (campaign_id, fingerprint)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;

CREATE TABLE broadcast_read (
  user_id VARCHAR(128) NOT NULL,
  campaign_id BINARY(16) NOT NULL,
  PRIMARY KEY (user_id, campaign_id)
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE INDEX broadcast_read_by_campaign ON broadcast_read (campaign_id);

CREATE TABLE template (
  id BINARY(16) NOT NULL PRIMARY KEY,
  version BIGINT NOT NULL,
  name VARCHAR(128) NOT NULL,
  enabled BOOLEAN NOT NULL,
  template_code VARCHAR(128),
  subject VARCHAR(500),
  plain MEDIUMTEXT NOT NULL,
  html MEDIUMTEXT
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE UNIQUE INDEX template_by_name ON template (name);

INSERT INTO template (id, version, name, enabled, subject, plain) VALUES
(X'00000000000070008000000000000001', 0, 'sale-won', TRUE,
 'You got it: {{saleTitle}}',
 '{{#name}}Hello {{name}}. {{/name}}We are holding {{#items}}{{quantity}} x {{title}}{{/items}} for you, as order {{orderNumber}}.{{^free}} Pay {{total}} within {{paymentWindow}} to keep it.{{/free}}'),
(X'00000000000070008000000000000002', 0, 'order-paid', TRUE,
 'Order {{orderNumber}} is paid',
 '{{#name}}Hello {{name}}. {{/name}}Thank you. Order {{orderNumber}} is paid in full: {{total}}.{{^shipTo}} Tell us where to send it, and it will be on its way.{{/shipTo}}'),
(X'00000000000070008000000000000003', 0, 'order-expired', TRUE,
 'Order {{orderNumber}} has expired',
 '{{#name}}Hello {{name}}. {{/name}}The payment of {{total}} for order {{orderNumber}} did not arrive in time, so the order has expired.{{#refundDue}} We owe you {{refundDue}}, and will refund it.{{/refundDue}}'),
(X'00000000000070008000000000000004', 0, 'order-cancelled', TRUE,
 'Order {{orderNumber}} is cancelled',
 '{{#name}}Hello {{name}}. {{/name}}Order {{orderNumber}} is cancelled.{{#refundDue}} We owe you {{refundDue}}, and will refund it.{{/refundDue}}'),
(X'00000000000070008000000000000005', 0, 'order-shipped', TRUE,
 'Order {{orderNumber}} has shipped',
 '{{#name}}Hello {{name}}. {{/name}}Order {{orderNumber}} is on its way{{#carrier}} with {{carrier}}{{/carrier}}.{{#trackingNumber}} Its tracking number is {{trackingNumber}}.{{/trackingNumber}}'),
(X'00000000000070008000000000000006', 0, 'order-delivered', TRUE,
 'Order {{orderNumber}} was delivered',
 '{{#name}}Hello {{name}}. {{/name}}Order {{orderNumber}} was delivered. We hope that you enjoy it.');

CREATE TABLE webhook (
  id BINARY(16) NOT NULL PRIMARY KEY,
  version BIGINT NOT NULL,
  url VARCHAR(2000) NOT NULL,
  types VARCHAR(2000) NOT NULL,
  secret VARCHAR(100) NOT NULL,
  state VARCHAR(16) NOT NULL,
  created_at DATETIME(6) NOT NULL,
  changed_at DATETIME(6) NOT NULL
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
