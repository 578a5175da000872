server:
  port: 8084

spring:
  config:
    import: classpath:push-providers.yaml

doorbuster:
  without-redis: true
  # The base URL of this service for recipients and providers, used in unsubscribe links.
  public-url: http://127.0.0.1:${server.port}
  # The base URL of stats-service, for campaigns to a segment.
  stats-url: http://127.0.0.1:8085
  # The base URL of seckill-service, for campaigns to a sale's entrants.
  seckill-url: http://127.0.0.1:8083
  # The country of phone numbers without a country code, such as GB. Empty rejects them.
  phone-region: ""
  # If spring.mail.host has this value, mail reaches no real recipient.
  mail-catcher-host: ""
  opt-out:
    # Secrets that encrypt the key of opt-out hashes. Empty uses the admin keys and buyer secrets.
    secrets: ""
    # How long after an upgrade from 0.1.0 opt-outs stay readable for that release's replicas.
    conversion-delay: 1h
  push:
    # How long deliveries, inbox messages and ended campaigns are kept.
    retention: 90d
    # The lease on a claimed delivery. If it expires without renewal, the outcome is unknown.
    lease: 20s
    # The delay before the first retry. It doubles each time, up to an hour (3.5 for a webhook).
    first-retry: 5s
    # The maximum number of retries before a delivery fails. 32 take about a day (3 for a webhook).
    retries: 32
    # The longest interval between the messages that test whether a paused channel has recovered.
    probe-interval: 1m

spring.cloud:
  function.definition: salesConsumer;entriesConsumer;ordersConsumer;shipmentsConsumer;pushResultsConsumer;pushRequestsConsumer;signInsConsumer
  stream.bindings:
    salesConsumer-in-0.destination: doorbuster.sales
    entriesConsumer-in-0.destination: doorbuster.entries
    ordersConsumer-in-0.destination: doorbuster.orders
    shipmentsConsumer-in-0.destination: doorbuster.shipments
    pushResultsConsumer-in-0.destination: doorbuster.push
    pushRequestsConsumer-in-0.destination: doorbuster.push-requests
    signInsConsumer-in-0.destination: doorbuster.sign-ins

---
# In a container, loopback reaches neither stats-service nor a recipient.
spring.config.activate.on-profile: container
doorbuster:
  public-url: ""
  stats-url: ""
  seckill-url: ""
  required: doorbuster.public-url,doorbuster.stats-url
