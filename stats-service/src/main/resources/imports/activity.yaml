# The headers of each field, in order of precedence. The field's own name comes first. Case, spaces
# and punctuation are ignored, so "Distinct ID" also matches "$distinct_id".
headers:
  userId:
    - Customer ID
    - Member ID
    - External ID
    - External User ID
    - Distinct ID # Mixpanel, PostHog
    - properties.distinct_id
    - UID
    - User
    - Person ID
    - User Pseudo ID # Google Analytics 4
    - Effective User ID
    - Amplitude ID
    - Visitor ID
    - Anonymous ID
    - 用户ID
  day:
    - Date
    - Event Date # Google Analytics 4
    - Activity Date
    - Event Time # Amplitude
    - Timestamp # PostHog, Segment
    - Event Timestamp
    - Date Time
    - Occurred At
    - Time # Mixpanel
    - properties.time
    - Client Event Time
    - Created At
    - 日期
  event:
    - Event Name # Google Analytics 4, Mixpanel
    - Event Type # Amplitude
    - Event Action
    - Metric Name # Klaviyo
    - Action
    - Activity
    - Activity Type
    - 事件
