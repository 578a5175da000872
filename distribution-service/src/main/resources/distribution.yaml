server:
  port: 8082

doorbuster:
  without-redis: true
  # A claim that holds no shipment is deleted this long after its lease expires.
  claim-retention: 30d

spring.cloud:
  function.definition: ordersConsumer
  stream.bindings:
    ordersConsumer-in-0.destination: doorbuster.orders
