-- A parked event is replayed by the handler bean that it names.
UPDATE parked_event SET handler_name = 'orderEventHandler' WHERE handler_name = 'orderEvents';
