-- A parked event stores the bean name of the handler that failed to apply it.
UPDATE parked_event SET handler_name = 'saleWonEventHandler' WHERE handler_name = 'wins';
UPDATE parked_event SET handler_name = 'shipmentEventHandler' WHERE handler_name = 'shipmentNews';
UPDATE parked_event SET handler_name = 'deliveryResultEventHandler' WHERE handler_name = 'messageOutcomes';
