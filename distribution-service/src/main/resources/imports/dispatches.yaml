# The headers of each field, in order of precedence. The field's own name comes first. Case, spaces
# and punctuation are ignored.
headers:
  shipmentId: []
  orderId: []
  id: []
  claimId: []
  reference:
    - Order Reference
    - Order Ref
    - Order Number # Also ShipStation's "Order - Number".
    - Order No
    - "Order #"
    - Order Name
    - Store Order ID
    - Source Order ID
    - Merchant Order ID
    - External Order ID
    - Channel Reference
    - Customer Reference
    - Order
    - Reference Number
    - Reference 1
    - Ref
    - Bestellnummer
    - 订单号
  carrier:
    - Carrier Name
    - Shipment Carrier
    - Shipping Carrier
    - Shipping Carrier Used
    - Tracking Carrier
    - Tracking Company
    - Tracking Provider
    - Shipping Provider
    - Shipping Company
    - Courier
    - Courier Name
    - Carrier Code
    - Rate Provider
    - Provider
    - Versanddienstleister
    - 快递公司
    - 物流公司
  trackingNumber:
    - Tracking No
    - "Tracking #"
    - Tracking Code
    - Tracking ID
    - Tracking Numbers
    - Tracking Num
    - Shipment Tracking Number
    - Package Tracking Number
    - Carrier Tracking Number
    - Tracking
    - Consignment Number
    - Waybill Number
    - Waybill
    - AWB Number
    - AWB
    - Parcel Number
    - Sendungsnummer
    - 快递单号
    - 运单号
  trackingUrl: [Tracking Link]
  voided: [Void, Void Flag, Shipment Void Flag, Shipment Voided, Is Voided]
  labelStatus: [Shipment Status, Tracking Status, Status]
