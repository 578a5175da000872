-- A replica that does not know a handler's name replays the event through all of its handlers.
UPDATE parked_event SET handler_name = 'userErasedEventHandler' WHERE handler_name = 'erasureHandler';
