tags:
  - name: webhooks
    description: Endpoints of yours that are told when something happens.

paths:
  /v1/apps/{app_id}/webhooks:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: webhooks.list
      tags: [webhooks]
      summary: List webhooks
      description: Lists the app's webhooks, without their secrets.
      x-scopes: [admin]
      x-pagination: array
      responses:
        "200":
          description: The webhooks.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WebhookList" }
              example:
                data:
                  - id: whk_01JGKX1B3D5F7H9K2M4P6R8T0V
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    url: https://example.com/hooks/pushizo
                    description: null
                    events:
                      - message.completed
                      - delivery.bounced
                    event_filters: {}
                    batch: false
                    header_names: []
                    status: active
                    disabled_reason: null
                    failure_count: 0
                    failing_since: null
                    last_success_at: null
                    last_failure_at: null
                    previous_secret_expires_at: null
                    created_at: "2027-01-04T09:30:00.000Z"
                    updated_at: "2027-01-04T09:30:00.000Z"
        "400": &badRequest { $ref: "./errors.yaml#/components/responses/BadRequest" }
        "401": &unauthenticated { $ref: "./errors.yaml#/components/responses/Unauthenticated" }
        "403": &forbidden { $ref: "./errors.yaml#/components/responses/Forbidden" }
        "404": &notFound { $ref: "./errors.yaml#/components/responses/NotFound" }
        "429": &tooManyRequests { $ref: "./errors.yaml#/components/responses/TooManyRequests" }
        "500": &internalError { $ref: "./errors.yaml#/components/responses/InternalError" }
        "503": &unavailable { $ref: "./errors.yaml#/components/responses/Unavailable" }
    post:
      operationId: webhooks.create
      tags: [webhooks]
      summary: Create a webhook
      description: "Keep the `secret` from the answer: you need it to verify the signature of each request."
      x-scopes: [admin]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookInput" }
            example:
              url: https://example.com/hooks/pushizo
              events:
                - message.completed
                - delivery.bounced
      responses:
        "201":
          description: The webhook, with its secret.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WebhookWithSecret" }
              example:
                id: whk_01JGKX1B3D5F7H9K2M4P6R8T0V
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                url: https://example.com/hooks/pushizo
                description: null
                events:
                  - message.completed
                  - delivery.bounced
                event_filters: {}
                batch: false
                header_names: []
                status: active
                disabled_reason: null
                failure_count: 0
                failing_since: null
                last_success_at: null
                last_failure_at: null
                previous_secret_expires_at: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T09:30:00.000Z"
                secret: whsec_example
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/webhooks/{webhook_id}:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - {
          name: webhook_id,
          in: path,
          required: true,
          description: The webhook.,
          schema: { type: string, minLength: 1 },
          example: whk_01JGKX1B3D5F7H9K2M4P6R8T0V,
        }
    get:
      operationId: webhooks.get
      tags: [webhooks]
      summary: Get a webhook
      description: Gives the webhook and its recent health.
      x-scopes: [admin]
      responses:
        "200":
          description: The webhook.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Webhook" }
              example: &webhook
                id: whk_01JGKX1B3D5F7H9K2M4P6R8T0V
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                url: https://example.com/hooks/pushizo
                description: null
                events:
                  - message.completed
                  - delivery.bounced
                event_filters: {}
                batch: false
                header_names: []
                status: active
                disabled_reason: null
                failure_count: 0
                failing_since: null
                last_success_at: null
                last_failure_at: null
                previous_secret_expires_at: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    patch:
      operationId: webhooks.update
      tags: [webhooks]
      summary: Update a webhook
      description: "`events` and `headers` are replaced whole."
      x-scopes: [admin]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WebhookPatch" }
            example:
              events:
                - message.completed
                - delivery.bounced
      responses:
        "200":
          description: The webhook.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Webhook" }
              example: *webhook
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    delete:
      operationId: webhooks.delete
      tags: [webhooks]
      summary: Delete a webhook
      description: Events that were still waiting for it are dropped.
      x-scopes: [admin]
      responses:
        "200": { $ref: "./common.yaml#/components/responses/Ok" }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/webhooks/{webhook_id}/rotate-secret:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - {
          name: webhook_id,
          in: path,
          required: true,
          description: The webhook.,
          schema: { type: string, minLength: 1 },
          example: whk_01JGKX1B3D5F7H9K2M4P6R8T0V,
        }
    post:
      operationId: webhooks.rotateSecret
      tags: [webhooks]
      summary: Rotate a webhook's secret
      description: For 24 hours, requests carry a signature for both the old and the new secret.
      x-scopes: [admin]
      responses:
        "200":
          description: The webhook, with its new secret.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WebhookWithSecret" }
              example:
                id: whk_01JGKX1B3D5F7H9K2M4P6R8T0V
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                url: https://example.com/hooks/pushizo
                description: null
                events:
                  - message.completed
                  - delivery.bounced
                event_filters: {}
                batch: false
                header_names: []
                status: active
                disabled_reason: null
                failure_count: 0
                failing_since: null
                last_success_at: null
                last_failure_at: null
                previous_secret_expires_at: "2027-01-05T09:30:00.000Z"
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T09:30:00.000Z"
                secret: whsec_example
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/webhooks/{webhook_id}/test:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - {
          name: webhook_id,
          in: path,
          required: true,
          description: The webhook.,
          schema: { type: string, minLength: 1 },
          example: whk_01JGKX1B3D5F7H9K2M4P6R8T0V,
        }
    post:
      operationId: webhooks.test
      tags: [webhooks]
      summary: Test a webhook
      description: Sends a `webhook.test` event now, and gives the outcome.
      x-scopes: [admin]
      responses:
        "200":
          description: The outcome.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WebhookDeliveryDetail" }
              example:
                id: whd_01JGKX1B3D5F7H9K2M4P6R8T0V
                endpoint_id: whk_01JGKX1B3D5F7H9K2M4P6R8T0V
                event_type: webhook.test
                event_id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
                subject_id: whk_01JGKX1B3D5F7H9K2M4P6R8T0V
                attempt: 1
                status: success
                response_status: 200
                response_body_excerpt: ok
                error: null
                duration_ms: 84
                replay_of: null
                next_retry_at: null
                delivered_at: "2027-01-04T09:30:00.000Z"
                created_at: "2027-01-04T09:30:00.000Z"
                payload:
                  id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
                  type: webhook.test
                  created_at: "2027-01-04T09:30:00.000Z"
                  app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                  data:
                    webhook_id: whk_01JGKX1B3D5F7H9K2M4P6R8T0V
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/webhooks/{webhook_id}/deliveries:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - {
          name: webhook_id,
          in: path,
          required: true,
          description: The webhook.,
          schema: { type: string, minLength: 1 },
          example: whk_01JGKX1B3D5F7H9K2M4P6R8T0V,
        }
    get:
      operationId: webhooks.deliveries
      tags: [webhooks]
      summary: List a webhook's deliveries
      description: Shows what was sent to the webhook, and how it answered.
      x-scopes: [admin]
      x-pagination: cursor
      parameters:
        - $ref: "./common.yaml#/components/parameters/Limit"
        - $ref: "./common.yaml#/components/parameters/Cursor"
        - $ref: "./common.yaml#/components/parameters/Sort"
        - $ref: "./common.yaml#/components/parameters/Filter"
        - {
            name: status,
            in: query,
            description: Only this status.,
            schema: { $ref: "#/components/schemas/WebhookDeliveryStatus" },
          }
        - {
            name: event_type,
            in: query,
            description: Only this type of event.,
            schema: { type: string, maxLength: 64 },
          }
      responses:
        "200":
          description: A page of deliveries.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WebhookDeliveryPage" }
              example:
                data:
                  - id: whd_01JGKX1B3D5F7H9K2M4P6R8T0V
                    endpoint_id: whk_01JGKX1B3D5F7H9K2M4P6R8T0V
                    event_type: webhook.test
                    event_id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
                    subject_id: whk_01JGKX1B3D5F7H9K2M4P6R8T0V
                    attempt: 1
                    status: success
                    response_status: 200
                    response_body_excerpt: ok
                    error: null
                    duration_ms: 84
                    replay_of: null
                    next_retry_at: null
                    delivered_at: "2027-01-04T09:30:00.000Z"
                    created_at: "2027-01-04T09:30:00.000Z"
                next_cursor: null
                has_more: false
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/webhooks/deliveries/{delivery_id}/replay:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - {
          name: delivery_id,
          in: path,
          required: true,
          description: The webhook delivery.,
          schema: { type: string, minLength: 1 },
          example: whd_01JGKX1B3D5F7H9K2M4P6R8T0V,
        }
    post:
      operationId: webhooks.replay
      tags: [webhooks]
      summary: Replay a webhook delivery
      description: Sends the event again now, under the same event id, and gives the outcome.
      x-scopes: [admin]
      responses:
        "200":
          description: The new delivery.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WebhookDeliveryDetail" }
              example:
                id: whd_01JGKX2C4E6G8J0M2M4P6R8T0V
                endpoint_id: whk_01JGKX1B3D5F7H9K2M4P6R8T0V
                event_type: webhook.test
                event_id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
                subject_id: whk_01JGKX1B3D5F7H9K2M4P6R8T0V
                attempt: 1
                status: success
                response_status: 200
                response_body_excerpt: ok
                error: null
                duration_ms: 84
                replay_of: whd_01JGKX1B3D5F7H9K2M4P6R8T0V
                next_retry_at: null
                delivered_at: "2027-01-04T09:30:00.000Z"
                created_at: "2027-01-04T09:30:00.000Z"
                payload:
                  id: whe_01JGKX1B3D5F7H9K2M4P6R8T0V
                  type: webhook.test
                  created_at: "2027-01-04T09:30:00.000Z"
                  app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                  data:
                    webhook_id: whk_01JGKX1B3D5F7H9K2M4P6R8T0V
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  schemas:
    WebhookEventFilters:
      description: Narrows the events that a webhook gets.
      type: object
      properties:
        event_names:
          {
            type: array,
            maxItems: 50,
            items: { type: string, minLength: 1, maxLength: 100, pattern: "^[a-zA-Z0-9_.:-]+$" },
            description: "For `event.received`, only events with these names. Empty means all.",
          }
    WebhookEventFiltersInput:
      description: Narrows the events that a webhook gets.
      type: object
      allOf: [{ $ref: "#/components/schemas/WebhookEventFilters" }]
      unevaluatedProperties: false
    WebhookStatus:
      description: Whether a webhook gets events, and whether it has been taking them.
      type: string
      x-open-enum: true
      enum: [active, failing, disabled]
    Webhook:
      description: An endpoint that gets events.
      type: object
      required:
        [
          id,
          app_id,
          url,
          description,
          events,
          event_filters,
          batch,
          header_names,
          status,
          disabled_reason,
          failure_count,
          failing_since,
          last_success_at,
          last_failure_at,
          previous_secret_expires_at,
          created_at,
          updated_at,
        ]
      properties:
        id: { type: string }
        app_id: { type: string }
        url: { type: string }
        description: { type: [string, "null"] }
        events: { type: array, items: { $ref: "./webhook-events.yaml#/components/schemas/WebhookEventType" } }
        event_filters: { $ref: "#/components/schemas/WebhookEventFilters" }
        batch: { type: boolean, description: Whether events arrive several to a request. }
        header_names:
          {
            type: array,
            items: { type: string },
            description: The names of your extra headers. Their values are never returned.,
          }
        status: { $ref: "#/components/schemas/WebhookStatus" }
        disabled_reason: { type: [string, "null"] }
        failure_count: { type: integer, format: int64, description: Failed attempts since the last success. }
        failing_since: { type: [string, "null"], format: date-time }
        last_success_at: { type: [string, "null"], format: date-time }
        last_failure_at: { type: [string, "null"], format: date-time }
        previous_secret_expires_at:
          {
            type: [string, "null"],
            format: date-time,
            description: "Until then, requests are also signed with the secret from before the last rotation.",
          }
        created_at: { type: string, format: date-time }
        updated_at: { type: string, format: date-time }
    WebhookWithSecret:
      description: A webhook with its signing secret, which is shown only this once.
      type: object
      allOf: [{ $ref: "#/components/schemas/Webhook" }]
      required: [secret]
      properties:
        secret: { type: string }
    WebhookDeliveryStatus:
      description: A `failed` delivery will be tried again, and a `dead` one will not.
      type: string
      x-open-enum: true
      enum: [pending, success, failed, dead]
    WebhookDelivery:
      description: The sending of one event to one webhook.
      type: object
      required:
        [
          id,
          endpoint_id,
          event_type,
          event_id,
          subject_id,
          attempt,
          status,
          response_status,
          response_body_excerpt,
          error,
          duration_ms,
          replay_of,
          next_retry_at,
          delivered_at,
          created_at,
        ]
      properties:
        id: { type: string }
        endpoint_id: { type: string, description: The webhook. }
        event_type: { type: string }
        event_id: { type: string }
        subject_id: { type: [string, "null"], description: The resource that the event is about. }
        attempt: { type: integer, format: int64, description: How many attempts were made. }
        status: { $ref: "#/components/schemas/WebhookDeliveryStatus" }
        response_status: { type: [integer, "null"], format: int64 }
        response_body_excerpt: { type: [string, "null"] }
        error: { type: [string, "null"] }
        duration_ms: { type: [integer, "null"], format: int64 }
        replay_of: { type: [string, "null"], description: The delivery that this one repeats. }
        next_retry_at: { type: [string, "null"], format: date-time }
        delivered_at: { type: [string, "null"], format: date-time }
        created_at: { type: string, format: date-time }
    WebhookDeliveryDetail:
      description: A webhook delivery with what it sent.
      type: object
      allOf: [{ $ref: "#/components/schemas/WebhookDelivery" }]
      required: [payload]
      properties:
        payload: { type: object, additionalProperties: true, description: The event. }
    WebhookList:
      description: All webhooks of an app.
      type: object
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/Webhook" } }
    WebhookInput:
      description: A new webhook.
      type: object
      additionalProperties: false
      required: [url, events]
      properties:
        url: { type: string, minLength: 1, maxLength: 2048, description: Where events are posted. }
        events:
          {
            type: array,
            minItems: 1,
            maxItems: 30,
            items: { $ref: "./webhook-events.yaml#/components/schemas/WebhookEventType" },
          }
        description: { type: [string, "null"], maxLength: 500 }
        event_filters: { $ref: "#/components/schemas/WebhookEventFiltersInput" }
        batch: { type: boolean, description: Whether events arrive several to a request. }
        headers:
          {
            type: object,
            propertyNames: { minLength: 1, maxLength: 64, pattern: "^[A-Za-z0-9!#$%&'*+.^_`|~-]+$" },
            additionalProperties: { type: string, maxLength: 1024, pattern: '^[^\r\n]*$' },
            maxProperties: 20,
            description: Extra headers for each request.,
          }
    WebhookSwitch:
      description: Turns a webhook on or off.
      type: string
      enum: [active, disabled]
    WebhookPatch:
      description: Changes to a webhook.
      type: object
      additionalProperties: false
      properties:
        url: { type: string, minLength: 1, maxLength: 2048, description: Where events are posted. }
        events:
          {
            type: array,
            minItems: 1,
            maxItems: 30,
            items: { $ref: "./webhook-events.yaml#/components/schemas/WebhookEventType" },
          }
        description: { type: [string, "null"], maxLength: 500 }
        event_filters: { $ref: "#/components/schemas/WebhookEventFiltersInput" }
        batch: { type: boolean, description: Whether events arrive several to a request. }
        headers:
          {
            type: [object, "null"],
            propertyNames: { minLength: 1, maxLength: 64, pattern: "^[A-Za-z0-9!#$%&'*+.^_`|~-]+$" },
            additionalProperties: { type: string, maxLength: 1024, pattern: '^[^\r\n]*$' },
            maxProperties: 20,
            description: Extra headers for each request.,
          }
        status: { $ref: "#/components/schemas/WebhookSwitch" }
    WebhookDeliveryPage:
      description: A page of webhook deliveries.
      type: object
      allOf: [{ $ref: "./common.yaml#/components/schemas/Page" }]
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/WebhookDelivery" } }
