# Example bodies for the OpenAPI description. A test sends each one.
POST /v1/sign-ins/{userId}:
  application/json: {day: "2026-06-01"}
POST /v1/activity:
  application/json: {userIds: [u-1001, "1002"], event: active}
  text/csv: |
    userId,day
    u-1001,2026-06-01
POST /v1/segments/count:
  application/json: &segment
    expression:
      and:
        - {event: active, from: "2026-06-01", to: "2026-06-30"}
        - not: {event: paid, from: "2026-06-01", to: "2026-06-30"}
POST /v1/segments/members:
  application/json: *segment
POST /v1/segments/members/stream:
  application/json: *segment
POST /v1/presence:
  application/json: {userIds: [u-1001, "1002"]}
POST /v1/presence/query:
  application/json: {userIds: [u-1001, u-2002]}
PUT /v1/presence/{userId}:
  application/json: {online: true}
