tags:
  - name: events
    description: What users do, for filters, journeys and conversion reports.

paths:
  /v1/apps/{app_id}/events:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
    post:
      operationId: events.send
      tags: [events]
      summary: Send events
      description: Records a batch of events. A repeated request records them again.
      x-scopes: [events:write]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/EventBatchInput" }
            example:
              events: [{ name: purchase, external_id: user_42, value: 49.9, properties: { order_id: "1001" } }]
      responses:
        "200":
          description: The events are stored.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json: { schema: { $ref: "#/components/schemas/EventsAccepted" }, example: { accepted: 1 } }
        "400": &badRequest { $ref: "./errors.yaml#/components/responses/BadRequest" }
        "401": &unauthenticated { $ref: "./errors.yaml#/components/responses/Unauthenticated" }
        "403": &forbidden { $ref: "./errors.yaml#/components/responses/Forbidden" }
        "404": &notFound { $ref: "./errors.yaml#/components/responses/NotFound" }
        "429": &tooManyRequests { $ref: "./errors.yaml#/components/responses/TooManyRequests" }
        "500": &internalError { $ref: "./errors.yaml#/components/responses/InternalError" }
        "503": &unavailable { $ref: "./errors.yaml#/components/responses/Unavailable" }

  /v1/apps/{app_id}/events/definitions:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
    get:
      operationId: events.listDefinitions
      tags: [events]
      summary: List event definitions
      description: A definition appears when the first event with its name arrives.
      x-scopes: [analytics:read]
      x-pagination: cursor
      parameters:
        - { $ref: "./common.yaml#/components/parameters/Limit" }
        - { $ref: "./common.yaml#/components/parameters/Cursor" }
        - { $ref: "./common.yaml#/components/parameters/Sort" }
      responses:
        "200":
          description: A page of definitions.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EventDefinitionPage" }
              example:
                data:
                  - &definition
                    id: evd_01JGKXCM3S5V7X9Y2A4C6E8F0G
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    name: purchase
                    display_name: Purchase
                    properties_schema: { order_id: string }
                    is_conversion: true
                    outcome_unique: false
                    outcome_unattributed: false
                    first_seen_at: "2027-01-04T09:30:00.000Z"
                    last_seen_at: "2027-01-04T09:30:00.000Z"
                    count_30d: 1
                    created_at: "2027-01-04T09:30:00.000Z"
                    updated_at: "2027-01-04T09:30:00.000Z"
                next_cursor: null
                has_more: false
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/events/definitions/{name}:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - name: name
        in: path
        required: true
        description: The name of the event.
        schema: { $ref: "#/components/schemas/EventName" }
        example: purchase
    get:
      operationId: events.getDefinition
      tags: [events]
      summary: Get an event definition
      description: Returns a definition with its last 30 days and the commonest values of its properties.
      x-scopes: [analytics:read]
      responses:
        "200":
          description: The definition.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EventDefinitionDetail" }
              example:
                id: evd_01JGKXCM3S5V7X9Y2A4C6E8F0G
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: purchase
                display_name: Purchase
                properties_schema: { order_id: string }
                is_conversion: true
                outcome_unique: false
                outcome_unattributed: false
                first_seen_at: "2027-01-04T09:30:00.000Z"
                last_seen_at: "2027-01-04T09:30:00.000Z"
                count_30d: 1
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T09:30:00.000Z"
                daily: [{ date: "2027-01-04", count: 1, users: 1 }]
                properties:
                  - { key: order_id, type: string, values: [{ value: "1001", count: 1 }] }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    patch:
      operationId: events.updateDefinition
      tags: [events]
      summary: Update an event definition
      description: Sets how the event is shown in reports, and how it counts as a conversion.
      x-scopes: [admin]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/EventDefinitionPatchInput" }
            example: { display_name: Purchase, is_conversion: true }
      responses:
        "200":
          description: The definition.
          headers: *headers
          content:
            application/json: { schema: { $ref: "#/components/schemas/EventDefinition" }, example: *definition }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  schemas:
    EventName:
      description: The name of a kind of event.
      type: string
      minLength: 1
      maxLength: 100
      pattern: ^[a-zA-Z0-9_.:-]+$
    EventSource:
      description: Where an event came from.
      type: string
      x-open-enum: true
      enum: [sdk, api, system, import]
    EventFields:
      description: Something that a user did.
      type: object
      required: [name]
      properties:
        name: { $ref: "#/components/schemas/EventName" }
        properties: { $ref: "./common.yaml#/components/schemas/Properties" }
        value: { type: number, format: double, description: "An amount, such as the revenue of a purchase." }
        occurred_at: { type: string, format: date-time, description: When it happened. The default is now. }
    EventInput:
      description: An event to record. It names its user by `external_id` or `subscription_id`.
      type: object
      allOf: [{ $ref: "#/components/schemas/EventFields" }]
      unevaluatedProperties: false
      properties:
        subscription_id: { type: string, minLength: 1, description: The subscription that it happened on. }
        external_id: { $ref: "./common.yaml#/components/schemas/ExternalId" }
    EventBatchInput:
      description: Events to record.
      type: object
      additionalProperties: false
      required: [events]
      properties:
        events: { type: array, minItems: 1, maxItems: 500, items: { $ref: "#/components/schemas/EventInput" } }
    EventsAccepted:
      description: The acknowledgement of a batch of events.
      type: object
      required: [accepted]
      properties:
        accepted: { type: integer, format: int64, description: How many events were stored. }
    UserEvent:
      description: A recorded event.
      type: object
      required: [id, user_id, subscription_id, name, properties, value, source, occurred_at]
      properties:
        id: { type: string }
        user_id: { type: [string, "null"] }
        subscription_id: { type: [string, "null"] }
        name: { type: string }
        properties: { $ref: "./common.yaml#/components/schemas/Properties" }
        value: { type: [number, "null"], format: double, description: "An amount, such as the revenue of a purchase." }
        source: { $ref: "#/components/schemas/EventSource" }
        occurred_at: { type: string, format: date-time }
    EventDefinition:
      description: The settings and statistics of one event name.
      type: object
      required:
        - id
        - app_id
        - name
        - display_name
        - properties_schema
        - is_conversion
        - outcome_unique
        - outcome_unattributed
        - first_seen_at
        - last_seen_at
        - count_30d
        - created_at
        - updated_at
      properties:
        id: { type: string }
        app_id: { type: string }
        name: { type: string }
        display_name: { type: [string, "null"], description: Its name in reports. }
        properties_schema:
          type: object
          additionalProperties: { type: string }
          description: The JSON type of each property that has been seen.
        is_conversion: { type: boolean, description: Whether the event counts as a conversion. }
        outcome_unique: { type: boolean, description: Counts at most one conversion for each user and message. }
        outcome_unattributed: { type: boolean, description: Also counts conversions that follow no message. }
        first_seen_at: { type: string, format: date-time }
        last_seen_at: { type: string, format: date-time }
        count_30d: { type: integer, format: int64, description: The events in the last 30 days. }
        created_at: { type: string, format: date-time }
        updated_at: { type: string, format: date-time }
    EventDefinitionPage:
      description: A page of event definitions.
      type: object
      allOf: [{ $ref: "./common.yaml#/components/schemas/Page" }]
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/EventDefinition" } }
    EventDailyCount:
      description: The events of one day.
      type: object
      required: [date, count, users]
      properties:
        date: { type: string, format: date }
        count: { type: integer, format: int64, description: The number of events. }
        users: { type: integer, format: int64, description: The distinct users behind them. }
    EventPropertyValue:
      description: A value of an event property.
      type: object
      required: [value, count]
      properties:
        value: { type: string, description: "The value, as text." }
        count: { type: integer, format: int64, description: The events that had it. }
    EventPropertySummary:
      description: A property seen on an event.
      type: object
      required: [key, type, values]
      properties:
        key: { type: string }
        type: { type: string, description: Its JSON type. }
        values:
          type: array
          items: { $ref: "#/components/schemas/EventPropertyValue" }
          description: Its commonest values.
    EventDefinitionDetail:
      description: An event definition with its recent activity.
      type: object
      allOf: [{ $ref: "#/components/schemas/EventDefinition" }]
      required: [daily, properties]
      properties:
        daily: { type: array, items: { $ref: "#/components/schemas/EventDailyCount" }, description: The last 30 days. }
        properties:
          type: array
          items: { $ref: "#/components/schemas/EventPropertySummary" }
          description: The properties that have been seen.
    EventDefinitionPatchInput:
      description: Changes to an event definition.
      type: object
      additionalProperties: false
      properties:
        display_name: { type: [string, "null"], maxLength: 100, description: Its name in reports. }
        is_conversion: { type: boolean, description: Whether the event counts as a conversion. }
        outcome_unique: { type: boolean, description: Counts at most one conversion for each user and message. }
        outcome_unattributed: { type: boolean, description: Also counts conversions that follow no message. }
