openapi: 3.1.0
jsonSchemaDialect: https://json-schema.org/draft/2020-12/schema
info:
  title: Pushizo API
  version: "1"
  summary: Push, email and SMS through one REST API.
  description: |
    `/v1` is for your servers and takes an API key. `/sdk/v1` is for apps and browsers and takes none.

    - **Strict requests.** On `/v1`, an unknown body field or query parameter is a 400 that names it. `/sdk/v1` ignores them.
    - **Open responses.** Responses may gain fields, and an enum marked `x-open-enum` may gain values.
    - **Exactly once.** Send an `Idempotency-Key` with a notification, and repeat the request until it is answered.
    - **Pages.** Pass `next_cursor` back as `cursor` until `has_more` is false.
    - **PATCH merges.** A field that is left out stays as it is, and `null` clears it.
    - **Times** are ISO 8601 in UTC. Requests may use an offset.
    - **Versions.** A breaking change goes under `/v2`, and `/v1` then stays for at least 12 months.
  license: { name: MIT, identifier: MIT }
servers:
  - { url: https://api.pushizo.com, description: The hosted service }
security:
  - apiKey: []
components:
  securitySchemes:
    apiKey:
      type: http
      scheme: bearer
      description: An API key, `hs_live_…` or `hs_test_…`. Each operation lists the scopes that admit it in `x-scopes`; `admin` admits all.
    identityToken:
      type: http
      scheme: bearer
      bearerFormat: JWT
      description: An ES256 token that your server signs to prove who the user of a device is.

# The rest indexes resources/*.yaml, and `npm run generate` rewrites it.
tags:
  - name: suppressions
    description: "Email addresses and phone numbers that must get nothing."
paths:
  /v1/apps/{app_id}/suppressions:
    $ref: "./resources/suppressions.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1suppressions"
  /v1/apps/{app_id}/suppressions/{suppression_id}:
    $ref: "./resources/suppressions.yaml#/paths/~1v1~1apps~1%7Bapp_id%7D~1suppressions~1%7Bsuppression_id%7D"
webhooks: {}
