headers:
  orderId: [Order Number, Order]
  shipmentId: []
  carrier: [Courier]
  attributes: []
