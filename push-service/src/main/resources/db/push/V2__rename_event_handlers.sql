-- A parked event is replayed by the handler bean whose name is stored with it.
UPDATE parked_event SET handler_name = 'orderNotificationEventHandler' WHERE handler_name = 'orderNotices';
UPDATE parked_event SET handler_name = 'pushRequestEventHandler' WHERE handler_name = 'pushRequests';
UPDATE parked_event SET handler_name = 'webhookEventHandler' WHERE handler_name = 'webhookEvents';
