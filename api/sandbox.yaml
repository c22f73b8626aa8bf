openapi: 3.1.0
info:
  title: Pushizo sandbox controls
  version: "1"
  description: |
    What `pushizo-server dev` and `startServer()` offer besides the API, for tests in any language. `serve` has none of it.
    Each call takes the sandbox's own API key, and draws nothing from that key's rate limit.
  license: { name: MIT, identifier: MIT }
servers:
  - { url: /, description: The sandbox }
security:
  - apiKey: []
tags:
  - { name: sandbox, description: "Time, failures and what was sent." }

paths:
  /_sandbox/clock:
    get:
      operationId: sandbox.getClock
      tags: [sandbox]
      summary: Read the clock
      responses: &clockResponses
        "200":
          description: The sandbox's time.
          content:
            application/json:
              schema: { type: object, required: [now], properties: { now: { type: string, format: date-time } } }
              example: { now: "2027-01-05T09:00:00.000Z" }
        "400": &badRequest { $ref: "./resources/errors.yaml#/components/responses/BadRequest" }
        "401": &unauthenticated { $ref: "./resources/errors.yaml#/components/responses/Unauthenticated" }
        "403": &forbidden { $ref: "./resources/errors.yaml#/components/responses/Forbidden" }

  /_sandbox/clock/advance:
    post:
      operationId: sandbox.advanceClock
      tags: [sandbox]
      summary: Move the clock forward
      description: Answers once all that fell due on the way has run, each piece at its own time.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [ms]
              properties:
                ms: { type: number, minimum: 0, maximum: 315576000000, description: "Milliseconds, up to ten years." }
            example: { ms: 86400000 }
      responses: *clockResponses

  /_sandbox/outbox:
    get:
      operationId: sandbox.listOutbox
      tags: [sandbox]
      summary: List what recipients got
      description: Finishes the sends that are due, then lists the deliveries, rendered, oldest first.
      parameters:
        - { name: app_id, in: query, description: Only this app., schema: { type: string } }
        - { name: message_id, in: query, description: Only this message., schema: { type: string } }
        - { name: user_id, in: query, description: Only this user., schema: { type: string } }
        - { name: external_id, in: query, description: Only this user., schema: { type: string } }
        - {
            name: channel,
            in: query,
            description: Only this channel.,
            schema: { $ref: "./resources/common.yaml#/components/schemas/Channel" },
          }
        - { name: to, in: query, description: "Only this token, address or number.", schema: { type: string } }
      responses:
        "200":
          description: The deliveries.
          content:
            application/json:
              schema:
                type: object
                required: [data]
                properties:
                  data: { type: array, items: { $ref: "#/components/schemas/OutboxEntry" } }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden

  /_sandbox/deliveries/{delivery_id}/bounce:
    parameters: &deliveryId
      - {
          name: delivery_id,
          in: path,
          required: true,
          description: The `id` of an outbox entry.,
          schema: { type: string },
        }
    post:
      operationId: sandbox.bounce
      tags: [sandbox]
      summary: Make a delivery bounce
      description: An email address or a phone number is then suppressed, and `delivery.bounced` fires.
      responses: &deliveryResponses
        "200": &ok { $ref: "./resources/common.yaml#/components/responses/Ok" }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": { $ref: "./resources/errors.yaml#/components/responses/NotFound" }

  /_sandbox/deliveries/{delivery_id}/invalidate-token:
    parameters: *deliveryId
    post:
      operationId: sandbox.invalidateToken
      tags: [sandbox]
      summary: Make a delivery's token go invalid
      description: The delivery fails, its subscription becomes `invalid`, and `subscription.invalidated` fires.
      responses: *deliveryResponses

  /_sandbox/faults:
    get:
      operationId: sandbox.listFaults
      tags: [sandbox]
      summary: List the waiting faults
      responses: &faultResponses
        "200":
          description: The rules that are not used up, each with the `times` that it has left.
          content:
            application/json:
              schema:
                type: object
                required: [data]
                properties:
                  data: { type: array, items: { type: object } }
              example: { data: [{ operation: notifications.create, kind: drop_after_commit, times: 1 }] }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
    post:
      operationId: sandbox.addFault
      tags: [sandbox]
      summary: Fail the next calls of an operation
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: false
              required: [operation, kind]
              properties:
                operation: { type: string, description: "An operation id, or `*` for all." }
                kind: { type: string, enum: [error, gateway, delay, stall, truncate, drop_before, drop_after_commit] }
                times:
                  {
                    type: integer,
                    description: "How many calls fail. One by default; with `probability`, there is no end.",
                  }
                code: { $ref: "./resources/errors.yaml#/components/schemas/ErrorCode", description: For `error`. }
                status: { type: integer, description: "For `gateway`, the status of the HTML page." }
                ms: { type: number, description: "For `delay`, the wait. For `stall`, the time between bytes." }
                retry_after: { type: number, description: "For `error` and `gateway`, the `Retry-After` in seconds." }
                when:
                  {
                    type: string,
                    enum: [before, after],
                    description: "With `after`, the request is carried out first.",
                  }
                probability: { type: number, description: "Fails this share of the calls, from 0 to 1." }
                seed: { type: integer, description: The same seed fails the same calls. }
            example: { operation: notifications.create, kind: drop_after_commit }
      responses: *faultResponses
    delete:
      operationId: sandbox.clearFaults
      tags: [sandbox]
      summary: Forget all faults
      responses: *faultResponses

  /_sandbox/plan:
    put:
      operationId: sandbox.setPlan
      tags: [sandbox]
      summary: Change the demo organization's plan
      requestBody:
        required: true
        content:
          application/json:
            schema:
              { type: object, additionalProperties: false, required: [plan], properties: { plan: { type: string } } }
            example: { plan: free }
      responses: &okResponses
        "200": *ok
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden

  /_sandbox/reset:
    post:
      operationId: sandbox.reset
      tags: [sandbox]
      summary: Go back to the demo data
      description: Also restores the clock, the plan and the rate limits, and forgets all faults. The credentials stay.
      responses: *okResponses

components:
  securitySchemes:
    apiKey: { type: http, scheme: bearer, description: The key that the sandbox printed. }
  schemas:
    OutboxEntry:
      description: One delivery, as its recipient got it.
      type: object
      required:
        [
          id,
          app_id,
          message_id,
          subscription_id,
          user_id,
          external_id,
          channel,
          to,
          sent_at,
          language,
          title,
          subtitle,
          body,
          url,
          image_url,
          icon_url,
          buttons,
          data,
          email,
          sms,
          fields,
        ]
      properties:
        id: { type: string, description: The delivery's id. }
        app_id: { type: string }
        message_id: { type: string }
        subscription_id: { type: string }
        user_id: { type: [string, "null"] }
        external_id: { type: [string, "null"] }
        channel: { $ref: "./resources/common.yaml#/components/schemas/Channel" }
        to: { type: string, description: "The token, address or number." }
        sent_at: { type: string, format: date-time }
        language: { type: [string, "null"] }
        title: { type: [string, "null"] }
        subtitle: { type: [string, "null"] }
        body: { type: [string, "null"] }
        url: { type: [string, "null"] }
        image_url: { type: [string, "null"] }
        icon_url: { type: [string, "null"] }
        buttons: { type: array, items: { $ref: "./resources/content.yaml#/components/schemas/Button" } }
        data: { type: object, additionalProperties: { type: string } }
        email:
          { anyOf: [{ $ref: "./resources/templates.yaml#/components/schemas/TemplatePreviewEmail" }, { type: "null" }] }
        sms:
          { anyOf: [{ $ref: "./resources/templates.yaml#/components/schemas/TemplatePreviewSms" }, { type: "null" }] }
        fields: { type: object, description: "The channel's own fields, under the names that they have in a request." }
