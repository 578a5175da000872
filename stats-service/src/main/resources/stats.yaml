server:
  port: 8085

doorbuster:
  # How long a heartbeat keeps a user online. It can be up to a quarter longer.
  presence-timeout: 90s
  # The maximum Redis memory for activity bitmaps. Eviction is FIFO.
  redis-budget: 512MB
  # How long an activity bitmap stays in Redis after it was loaded or written.
  redis-retention: 24h
  # The size of each process's cache of assigned user indexes, at up to 54 bytes per entry.
  remembered-ids: 1500000

spring.cloud:
  function.definition: ordersConsumer
  stream.bindings:
    ordersConsumer-in-0.destination: doorbuster.orders
