-- A parked event is replayed by the handler bean that handler_name refers to.
UPDATE parked_event SET handler_name = 'orderEventHandler' WHERE handler_name = 'orderActivity';
