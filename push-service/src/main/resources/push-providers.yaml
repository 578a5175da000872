# The providers and webhooks of push-service. docs/providers.md describes their setup.
# E-mail is enabled when spring.mail.host is set; the other spring.mail properties also apply.
doorbuster:
  mail:
    # The sender, as in: Example Shop <hello@shop.example>
    from: Doorbuster <doorbuster@localhost>
    # The Reply-To address. Empty omits the header.
    reply-to:
    # SMTP connection pool size per process, which limits concurrent sends.
    connections: 16
    # The rate limit shared by all replicas. Empty means unlimited.
    rate-per-second:
    dkim:
      # An RSA private key in PEM. Empty disables DKIM signing.
      key-file:
      selector: doorbuster
      # Empty means the sender's domain.
      domain:

  # none, twilio or alibaba
  sms-provider: none
  # none, fcm or rongcloud
  app-provider: none

  twilio:
    url: https://api.twilio.com
    account-sid:
    auth-token:
    # A number in E.164, or a messaging service's id (MG...).
    from:
    # Empty means unlimited; Twilio queues messages that exceed the sender's throughput.
    rate-per-second:
  alibaba:
    url: https://dysmsapi.aliyuncs.com
    access-key-id:
    access-key-secret:
    # The approved sender name.
    sign-name:
    rate-per-second: 5000
  rongcloud:
    # The data centre's primary and backup hosts. These are Beijing's.
    urls: https://api.rong-api.com,https://api-b.rong-api.com
    app-key:
    app-secret:
    # The sender's RongCloud user ID.
    from: system
    rate-per-second: 100
  fcm:
    url: https://fcm.googleapis.com
    # A service account's JSON key.
    key-file:
    rate-per-second: 10000

  # Whether a webhook URL may resolve to a private or loopback address.
  private-webhooks: false
