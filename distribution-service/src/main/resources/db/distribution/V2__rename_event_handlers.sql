-- A parked event stores the bean name of the handler that failed to apply it.
UPDATE parked_event SET handler_name = 'orderEventHandler' WHERE handler_name = 'orderEvents';
