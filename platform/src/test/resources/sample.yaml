spring.cloud:
  function.definition: ordersConsumer;pushRequestsConsumer
  stream.bindings:
    ordersConsumer-in-0.destination: doorbuster.orders
    pushRequestsConsumer-in-0.destination: doorbuster.push-requests
