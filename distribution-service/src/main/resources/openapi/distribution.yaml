# Example bodies for the OpenAPI description. A test sends each one.
PUT /v1/shipments/{id}/ship-to:
  application/json: {name: Test Buyer, mobile: "+447700900123", address: 2 Example Street}
POST /v1/claims:
  application/json: {max: 50, leaseSeconds: 1800}
POST /v1/claims/{id}/extend:
  application/json: {leaseSeconds: 1800}
POST /v1/shipments/{id}/dispatch:
  application/json: {carrier: DHL, trackingNumber: JD0123456789}
POST /v1/dispatches:
  application/json:
    - {orderId: 019a6f3c-5e00-7000-8000-000000000001, carrier: DHL, trackingNumber: JD0123456789}
  text/csv: |
    orderId,carrier,trackingNumber
    019a6f3c-5e00-7000-8000-000000000001,DHL,JD0123456789
PUT /v1/shipments/{id}/label:
  application/json: {carrier: DHL, trackingNumber: JD0123456790}
POST /v1/shipments/{id}/reject:
  application/json: {reason: the last unit is damaged}
POST /v1/shipments/{id}/tracking:
  application/json: {status: in_transit, occurredAt: "2026-11-28T06:30:00Z", location: Leeds}
