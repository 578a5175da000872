# Example bodies for the OpenAPI description. A test sends each one.
PUT /v1/sales/{id}:
  application/json:
    title: Kettles at half price
    currency: EUR
    startsAt: "2026-11-27T09:00:00Z"
    items: [{sku: kettle, stock: 500, unitPrice: 2450, title: Kettle}]
    waitlist: 100
POST /v1/sales/{id}/stock:
  application/json: {add: 50}
POST /v1/sales/{id}/exclusions:
  application/json: {userIds: [u-666], reason: Scripted entries}
POST /v1/sales/{id}/entries:
  application/json: {userId: u-1001}
