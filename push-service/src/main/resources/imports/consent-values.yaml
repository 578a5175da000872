# What a cell of a consent column can hold. Case and punctuation are ignored.

# These take their meaning from the column's header.
AFFIRMATIVE: ["yes", "y", "true", t, "1", x, "on", checked, ✓, ✔, ja, wahr, oui, vrai, si, sí, sim, 是]
NEGATIVE: ["no", "n", "false", f, "0", "off", unchecked, none, soft, nein, falsch, non, faux, não, 否]

# These mean the same in any column.
SUBSCRIBED:
  - subscribed
  - subscribe
  - subscriber
  - active
  - enabled # listmonk
  - confirmed
  - opted in
  - opt in
  - granted
  - accepted
  - consented
  - express # Constant Contact, as is the next
  - implied
  - marketing contact # HubSpot, as are the next three
  - marked confirmed
  - user clicked confirmation
  - confirmed from previous behavior
UNSUBSCRIBED:
  - unsubscribed
  - unsubscribe
  - unsub
  - opted out
  - opt out
  - blocklisted # listmonk, Brevo
  - blacklisted
  - do not contact
  - do not email
  - do not mail
  - not subscribed # Shopify
  - non subscribed # Mailchimp
  - never subscribed # Klaviyo
  - non marketing contact # HubSpot
  - abgemeldet
  - 退订
# Like UNSUBSCRIBED, but common words, which do not make any other column a consent column.
INACTIVE:
  - suppressed
  - transactional # Mailchimp
  - archived
  - pending
  - unconfirmed
  - confirmation pending
  - confirmation email sent
  - inactive
  - disabled
  - blocked
  - cancelled
  - canceled
  - deleted
  - removed
  - redacted
  - declined
  - denied
  - revoked
  - withdrawn
  - stop
BOUNCED: [cleaned, bounced, bounce, hard bounce, hard bounced, undeliverable, unreachable, invalid]
COMPLAINED: [complained, complaint, spam, spam complaint, marked as spam, junk]
