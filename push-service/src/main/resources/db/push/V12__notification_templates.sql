-- A row without a snapshot marks an order that no longer awaits payment, until due_at.
CREATE TABLE payment_reminder (
  order_id BINARY(16) NOT NULL PRIMARY KEY,
  order_version BIGINT NOT NULL,
  due_at DATETIME(6) NOT NULL,
  snapshot MEDIUMTEXT
) DEFAULT CHARSET=utf8mb4 COLLATE=utf8mb4_bin;
CREATE INDEX payment_reminder_by_due ON payment_reminder (due_at);

-- A template that a shop has stored under one of these names is kept.
INSERT INTO template (id, version, name, enabled, subject, plain) VALUES
(X'00000000000070008000000000000007', 0, 'payment-reminder', TRUE,
 'Order {{orderNumber}} is not paid yet',
 '{{#name}}Hello {{name}}. {{/name}}Pay {{total}} by {{payBy}} to keep order {{orderNumber}}. If you have just paid, ignore this message.'),
(X'00000000000070008000000000000008', 0, 'refund-due', TRUE,
 'We will refund your payment for order {{orderNumber}}',
 '{{#name}}Hello {{name}}. {{/name}}We received a payment that could not be applied to order {{orderNumber}}. We owe you {{refundDue}}, and will refund it.'),
(X'00000000000070008000000000000009', 0, 'refund-sent', TRUE,
 'Your refund for order {{orderNumber}} was sent',
 '{{#name}}Hello {{name}}. {{/name}}We have refunded a total of {{refunded}} for order {{orderNumber}}.{{#refundDue}} Another {{refundDue}} will follow.{{/refundDue}}'),
(X'0000000000007000800000000000000A', 0, 'sale-waitlisted', TRUE,
 'You are on the waitlist: {{saleTitle}}',
 '{{#name}}Hello {{name}}. {{/name}}You are on the waitlist for {{quantity}} x {{itemTitle}}. We will tell you if it becomes available.{{#pageUrl}} {{pageUrl}}{{/pageUrl}}'),
(X'0000000000007000800000000000000B', 0, 'sale-lost', TRUE,
 'Not this time: {{saleTitle}}',
 '{{#name}}Hello {{name}}. {{/name}}Your entry for {{itemTitle}} did not win. Thank you for taking part.{{#pageUrl}} {{pageUrl}}{{/pageUrl}}')
ON DUPLICATE KEY UPDATE version = version;

-- Only a text that still equals its default is changed.
UPDATE template SET version = version + 1,
  plain = '{{#name}}Hello {{name}}. {{/name}}We are holding {{#items}}{{quantity}} x {{title}}{{/items}} for you.{{^free}} Pay {{total}} within {{paymentWindow}} to keep it.{{/free}}{{#pageUrl}} {{pageUrl}}{{/pageUrl}}'
WHERE name = 'sale-won'
  AND plain = '{{#name}}Hello {{name}}. {{/name}}We are holding {{#items}}{{quantity}} x {{title}}{{/items}} for you, as order {{orderNumber}}.{{^free}} Pay {{total}} within {{paymentWindow}} to keep it.{{/free}}';
UPDATE template SET version = version + 1,
  plain = '{{#name}}Hello {{name}}. {{/name}}Thank you. Order {{orderNumber}} is paid in full: {{total}}.{{^noShipping}}{{^shipTo}} Tell us where to send it, and it will be on its way.{{/shipTo}}{{/noShipping}}'
WHERE name = 'order-paid'
  AND plain = '{{#name}}Hello {{name}}. {{/name}}Thank you. Order {{orderNumber}} is paid in full: {{total}}.{{^shipTo}} Tell us where to send it, and it will be on its way.{{/shipTo}}';
UPDATE template SET version = version + 1,
  plain = CONCAT(plain, '{{#trackingUrl}} Track it at {{trackingUrl}}{{/trackingUrl}}')
WHERE name = 'order-shipped'
  AND plain = '{{#name}}Hello {{name}}. {{/name}}Order {{orderNumber}} is on its way{{#carrier}} with {{carrier}}{{/carrier}}.{{#trackingNumber}} Its tracking number is {{trackingNumber}}.{{/trackingNumber}}';
