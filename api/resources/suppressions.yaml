tags:
  - name: suppressions
    description: Email addresses and phone numbers that must get nothing.

paths:
  /v1/apps/{app_id}/suppressions:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: suppressions.list
      tags: [suppressions]
      summary: List suppressions
      description: Addresses are stored only as a digest, so `value` finds one by exact match and the list shows them masked.
      x-scopes: [users:read]
      x-pagination: cursor
      parameters:
        - $ref: "./common.yaml#/components/parameters/Limit"
        - $ref: "./common.yaml#/components/parameters/Cursor"
        - $ref: "./common.yaml#/components/parameters/Sort"
        - $ref: "./common.yaml#/components/parameters/Filter"
        - {
            name: channel,
            in: query,
            description: Only this channel.,
            schema: { $ref: "#/components/schemas/SuppressionChannel" },
          }
        - {
            name: reason,
            in: query,
            description: Only this reason.,
            schema: { $ref: "#/components/schemas/SuppressionReason" },
          }
        - {
            name: value,
            in: query,
            description: Only this address or number.,
            schema: { type: string, minLength: 3, maxLength: 320 },
          }
      responses:
        "200":
          description: A page of suppressions.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SuppressionPage" }
              example:
                data:
                  - &suppression
                    id: sup_01JGKX6C1E3G5J7M9P2R4T6V8X
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    channel: email
                    value_masked: b***@example.com
                    reason: manual
                    source: api
                    detail: { note: Asked by phone }
                    expires_at: null
                    created_at: "2027-01-04T09:30:00.000Z"
                    updated_at: "2027-01-04T09:30:00.000Z"
                next_cursor: null
                has_more: false
        "400": &badRequest { $ref: "./errors.yaml#/components/responses/BadRequest" }
        "401": &unauthenticated { $ref: "./errors.yaml#/components/responses/Unauthenticated" }
        "403": &forbidden { $ref: "./errors.yaml#/components/responses/Forbidden" }
        "404": &notFound { $ref: "./errors.yaml#/components/responses/NotFound" }
        "429": &tooManyRequests { $ref: "./errors.yaml#/components/responses/TooManyRequests" }
        "500": &internalError { $ref: "./errors.yaml#/components/responses/InternalError" }
        "503": &unavailable { $ref: "./errors.yaml#/components/responses/Unavailable" }
    post:
      operationId: suppressions.create
      tags: [suppressions]
      summary: Suppress an address
      description: Stops email or SMS to an address. Suppressing it again updates its entry.
      x-scopes: [users:write]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SuppressionInput" }
            example: { channel: email, value: billing@example.com, note: Asked by phone }
      responses:
        "201":
          description: The suppression.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Suppression" }
              example: *suppression
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/suppressions/{suppression_id}:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - name: suppression_id
        in: path
        required: true
        description: The suppression.
        schema: { type: string, minLength: 1 }
        example: sup_01JGKX6C1E3G5J7M9P2R4T6V8X
    delete:
      operationId: suppressions.remove
      tags: [suppressions]
      summary: Remove a suppression
      description: The address can be sent to again.
      x-scopes: [users:write]
      responses:
        "200": { $ref: "./common.yaml#/components/responses/Ok" }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  schemas:
    SuppressionChannel:
      description: A channel whose addresses can be suppressed.
      type: string
      x-open-enum: true
      enum: [email, sms]
    SuppressionReason:
      description: Why an address is suppressed.
      type: string
      x-open-enum: true
      enum: [bounce, complaint, manual, unsubscribe_link, stop]
    Suppression:
      description: An address that gets no email or SMS.
      type: object
      required: [id, app_id, channel, value_masked, reason, source, detail, expires_at, created_at, updated_at]
      properties:
        id: { type: string }
        app_id: { type: string }
        channel: { $ref: "#/components/schemas/SuppressionChannel" }
        value_masked: { type: string, description: The address with most of its characters hidden. }
        reason: { $ref: "#/components/schemas/SuppressionReason" }
        source: { type: string, description: "What made the entry, such as `api`." }
        detail: { type: object, additionalProperties: true, description: "Facts from the source, such as your `note`." }
        expires_at:
          { type: [string, "null"], format: date-time, description: When the entry stops applying. Null means never. }
        created_at: { type: string, format: date-time }
        updated_at: { type: string, format: date-time }
    SuppressionPage:
      description: A page of suppressions.
      type: object
      allOf: [{ $ref: "./common.yaml#/components/schemas/Page" }]
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/Suppression" } }
    SuppressionInput:
      description: An address to suppress.
      type: object
      additionalProperties: false
      required: [channel, value]
      properties:
        channel: { $ref: "#/components/schemas/SuppressionChannel" }
        value: { type: string, minLength: 3, maxLength: 320, description: The email address or phone number. }
        reason: { $ref: "#/components/schemas/SuppressionReason", description: The default is `manual`. }
        expires_at: { type: string, format: date-time, description: When the entry stops applying. }
        note: { type: string, maxLength: 500, description: Kept as `detail.note`. }
