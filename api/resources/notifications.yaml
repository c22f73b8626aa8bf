tags:
  - name: notifications
    description: Send a message by push, email or SMS, and follow what became of it.

paths:
  /v1/notifications:
    post:
      operationId: notifications.create
      tags: [notifications]
      summary: Send a notification
      description: >-
        Stores the message and delivers it in the background. It needs `contents`, unless a template, email content or
        `content_available` stands in. With an idempotency key, repeating the request sends nothing more. A send that
        would cross the monthly quota is refused whole.
      x-scopes: [notifications:write]
      parameters:
        - { $ref: "./common.yaml#/components/parameters/IdempotencyKey" }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NotificationInput" }
            example:
              app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
              idempotency_key: order-1001
              target: &target { include_external_ids: [user_42], channels: [ios_push, android_push, web_push] }
              headings: { tr: Siparişiniz yola çıktı }
              contents: { tr: Takip bağlantısı içeride }
              url: https://example.com/orders/1001
              data: { order_id: "1001" }
      responses:
        "202":
          description: The message is stored and will be sent.
          headers:
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
            Idempotent-Replayed: { $ref: "./common.yaml#/components/headers/IdempotentReplayed" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NotificationReceipt" }
              example:
                id: msg_01JGKX3D6J8M0P2Q5S7V9X1Y3Z
                status: queued
                recipients_estimate: 1
                external_id_missing: []
        "400": &badRequest { $ref: "./errors.yaml#/components/responses/BadRequest" }
        "401": &unauthenticated { $ref: "./errors.yaml#/components/responses/Unauthenticated" }
        "403": &forbidden { $ref: "./errors.yaml#/components/responses/Forbidden" }
        "404": &notFound { $ref: "./errors.yaml#/components/responses/NotFound" }
        "409": &conflict { $ref: "./errors.yaml#/components/responses/Conflict" }
        "422": { $ref: "./errors.yaml#/components/responses/Unprocessable" }
        "429": &tooManyRequests { $ref: "./errors.yaml#/components/responses/TooManyRequests" }
        "500": &internalError { $ref: "./errors.yaml#/components/responses/InternalError" }
        "503": &unavailable { $ref: "./errors.yaml#/components/responses/Unavailable" }
    get:
      operationId: notifications.list
      tags: [notifications]
      summary: List messages
      description: Lists the app's messages, whether the API, a campaign or a journey sent them.
      x-scopes: [analytics:read, notifications:write]
      x-pagination: cursor
      parameters:
        - { $ref: "./common.yaml#/components/parameters/AppIdQuery" }
        - { $ref: "./common.yaml#/components/parameters/Limit" }
        - { $ref: "./common.yaml#/components/parameters/Cursor" }
        - { $ref: "./common.yaml#/components/parameters/Sort" }
        - { $ref: "./common.yaml#/components/parameters/Filter" }
        - name: source
          in: query
          description: Only messages from this source.
          schema: { $ref: "#/components/schemas/MessageSource" }
        - name: kind
          in: query
          description: Another name for `source`.
          schema: { $ref: "#/components/schemas/MessageSource" }
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: "#/components/schemas/MessageStatus" }
        - name: label
          in: query
          description: Only messages with this label.
          schema: { type: string, minLength: 1, maxLength: 40 }
      responses:
        "200":
          description: A page of messages.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MessagePage" }
              example:
                data:
                  - &message
                    id: msg_01JGKX3D6J8M0P2Q5S7V9X1Y3Z
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    source: api
                    status: completed
                    idempotency_key: order-1001
                    name: null
                    category: null
                    template_id: null
                    campaign_id: null
                    error: null
                    content: &content
                      headings: { tr: Siparişiniz yola çıktı }
                      contents: { tr: Takip bağlantısı içeride }
                      url: https://example.com/orders/1001
                      data: { order_id: "1001" }
                    target: *target
                    options: {}
                    labels: []
                    variants: null
                    counts: { targeted: 1, sent: 1, delivered: 1 }
                    requested_by: { type: api_key, id: key_01JGKX9H0P2R4T6V9X1Z3B5C7D }
                    scheduled_for: null
                    started_at: "2027-01-04T09:30:00.000Z"
                    completed_at: "2027-01-04T09:30:01.000Z"
                    created_at: "2027-01-04T09:30:00.000Z"
                    updated_at: "2027-01-04T09:30:01.000Z"
                next_cursor: null
                has_more: false
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/notifications/estimate:
    post:
      operationId: notifications.estimate
      tags: [notifications]
      summary: Count the recipients of a target
      description: Tells how many subscriptions a send would reach. Nothing is sent and no quota is used.
      x-scopes: [notifications:write]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/NotificationEstimateInput" }
            example: { app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W, target: *target }
      responses:
        "200":
          description: The counts.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NotificationEstimate" }
              example: { recipients: 1, by_channel: { ios_push: 1 }, new_contacts: 0, external_id_missing: [] }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/notifications/{message_id}:
    parameters:
      - name: message_id
        in: path
        required: true
        description: The message.
        schema: { type: string, minLength: 1 }
        example: msg_01JGKX3D6J8M0P2Q5S7V9X1Y3Z
    get:
      operationId: notifications.get
      tags: [notifications]
      summary: Get a message
      description: Returns a message with its status and its counts so far.
      x-scopes: [analytics:read, notifications:write]
      parameters:
        - { $ref: "./common.yaml#/components/parameters/AppIdQuery" }
      responses:
        "200":
          description: The message.
          headers: *headers
          content:
            application/json: { schema: { $ref: "#/components/schemas/Message" }, example: *message }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    delete:
      operationId: notifications.cancel
      tags: [notifications]
      summary: Cancel a message
      description: >-
        Stops the deliveries that are still pending, and keeps the record. A message that has finished cannot be
        cancelled.
      x-scopes: [notifications:write]
      parameters:
        - { $ref: "./common.yaml#/components/parameters/AppIdQuery" }
      responses:
        "200":
          description: The cancelled message.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Message" }
              example:
                id: msg_01JGKX3D6J8M0P2Q5S7V9X1Y3Z
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                source: api
                status: cancelled
                idempotency_key: order-1001
                name: null
                category: null
                template_id: null
                campaign_id: null
                error: null
                content: *content
                target: *target
                options: { send_after: "2027-01-05T09:00:00.000Z" }
                labels: []
                variants: null
                counts: {}
                requested_by: { type: api_key, id: key_01JGKX9H0P2R4T6V9X1Z3B5C7D }
                scheduled_for: "2027-01-05T09:00:00.000Z"
                started_at: null
                completed_at: "2027-01-04T09:30:01.000Z"
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T09:30:01.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/notifications/{message_id}/deliveries:
    parameters:
      - name: message_id
        in: path
        required: true
        description: The message.
        schema: { type: string, minLength: 1 }
        example: msg_01JGKX3D6J8M0P2Q5S7V9X1Y3Z
    get:
      operationId: notifications.deliveries
      tags: [notifications]
      summary: List a message's deliveries
      description: Shows what became of the message at each subscription.
      x-scopes: [notifications:write]
      x-pagination: cursor
      parameters:
        - { $ref: "./common.yaml#/components/parameters/AppIdQuery" }
        - { $ref: "./common.yaml#/components/parameters/Limit" }
        - { $ref: "./common.yaml#/components/parameters/Cursor" }
        - { $ref: "./common.yaml#/components/parameters/Sort" }
        - { $ref: "./common.yaml#/components/parameters/Filter" }
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: "#/components/schemas/DeliveryStatus" }
      responses:
        "200":
          description: A page of deliveries.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DeliveryPage" }
              example:
                data:
                  - id: dlv_01JGKXAJ1Q3S5V7W0Y2A4C6D8E
                    message_id: msg_01JGKX3D6J8M0P2Q5S7V9X1Y3Z
                    subscription_id: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
                    user_id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
                    channel: ios_push
                    provider: apns
                    status: delivered
                    attempt_count: 1
                    provider_message_id: "7c9e6679-7425-40de-944b-e07fc1f90ae7"
                    error_code: null
                    error_message: null
                    suppression_reason: null
                    send_after: null
                    sent_at: "2027-01-04T09:30:01.000Z"
                    delivered_at: "2027-01-04T09:30:01.000Z"
                    opened_at: null
                    clicked_at: null
                    failed_at: null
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

  /v1/notifications/{message_id}/history:
    parameters:
      - name: message_id
        in: path
        required: true
        description: The message.
        schema: { type: string, minLength: 1 }
        example: msg_01JGKX3D6J8M0P2Q5S7V9X1Y3Z
    get:
      operationId: notifications.history
      tags: [notifications]
      summary: Export a message's deliveries
      description: >-
        Starts a CSV export of the deliveries, or returns the one that is under way or not yet expired. Call it again
        until `download_url` is set.
      x-scopes: [notifications:write]
      parameters:
        - { $ref: "./common.yaml#/components/parameters/AppIdQuery" }
      responses:
        "200":
          description: The export job.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "./exports.yaml#/components/schemas/Export" }
              example:
                id: exp_01JGKXBK2R4T6W8X1Z3B5D7E9F
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                type: deliveries
                filters: { message_id: msg_01JGKX3D6J8M0P2Q5S7V9X1Y3Z }
                status: pending
                row_count: null
                error: null
                download_url: null
                requested_by: null
                expires_at: null
                completed_at: null
                created_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/notifications/{message_id}/export_events:
    parameters:
      - name: message_id
        in: path
        required: true
        description: The message.
        schema: { type: string, minLength: 1 }
        example: msg_01JGKX3D6J8M0P2Q5S7V9X1Y3Z
    post:
      operationId: notifications.exportEvents
      tags: [notifications]
      summary: Export a message's events
      description: >-
        Starts a CSV export of its sends, deliveries, opens, clicks and failures. Follow the job with `exports.get`.
      x-scopes: [notifications:write]
      parameters:
        - { $ref: "./common.yaml#/components/parameters/AppIdQuery" }
      responses:
        "202":
          description: The export job.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "./exports.yaml#/components/schemas/Export" }
              example:
                id: exp_01JGKXBK2R4T6W8X1Z3B5D7E9F
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                type: message_events
                filters: { message_id: msg_01JGKX3D6J8M0P2Q5S7V9X1Y3Z }
                status: pending
                row_count: null
                error: null
                download_url: null
                requested_by: null
                expires_at: null
                completed_at: null
                created_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  schemas:
    MessageStatus:
      description: The progress of a message. A scheduled one is `queued` until its time.
      type: string
      x-open-enum: true
      enum: [queued, processing, completed, cancelled, failed]
    MessageSource:
      description: What sent a message.
      type: string
      x-open-enum: true
      enum: [campaign, api, journey, test]
    DeliveryStatus:
      description: The progress of a delivery. Opens and clicks are times on the delivery, not statuses.
      type: string
      x-open-enum: true
      enum: [pending, sent, delivered, failed, bounced, suppressed, expired, cancelled]
    DelayedOption:
      description: >-
        When each recipient gets a message: `timezone` at `delivery_time_of_day` in their own zone, `optimized` at a
        time chosen for them.
      type: string
      enum: [timezone, optimized]
    Target:
      description: >-
        Who gets a message. The selectors (`all`, segments, ids, aliases and addresses) are united; then `filters`,
        `excluded_segments`, `channels` and `test_devices_only` narrow the result.
      type: object
      properties:
        all: { type: boolean, description: Selects everyone in the app. }
        include_subscription_ids:
          type: array
          maxItems: 2000
          items: { type: string, minLength: 1, maxLength: 255 }
          description: Selects these subscriptions.
        include_external_ids:
          type: array
          maxItems: 2000
          items: { type: string, minLength: 1, maxLength: 255 }
          description: Selects these users, by your own ids.
        include_aliases:
          type: object
          propertyNames: { minLength: 1, maxLength: 50 }
          additionalProperties: { type: array, maxItems: 2000, items: { type: string, minLength: 1, maxLength: 255 } }
          description: "Selects users by alias: the values for each label, which may be `external_id`."
        included_segments:
          type: array
          maxItems: 50
          items: { type: string, minLength: 1 }
          description: Selects the members of these segments, by id or name.
        excluded_segments:
          type: array
          maxItems: 50
          items: { type: string, minLength: 1 }
          description: Leaves out the members of these segments, by id or name.
        filters:
          $ref: "./segments.yaml#/components/schemas/Filter"
          description: Keeps only the users that match. Without a selector, it selects from everyone.
        channels:
          type: array
          minItems: 1
          items: { $ref: "./common.yaml#/components/schemas/Channel" }
          description: Keeps only these channels.
        test_devices_only:
          type: boolean
          description: Keeps only test devices. Without a selector, it selects all of them.
        email_to:
          type: array
          minItems: 1
          maxItems: 2000
          items: { type: string, minLength: 3, maxLength: 320 }
          description: Selects these email addresses. An unknown one becomes a subscription.
        include_phone_numbers:
          type: array
          minItems: 1
          maxItems: 2000
          items: { type: string, minLength: 4, maxLength: 32 }
          description: Selects these phone numbers. An unknown one becomes a subscription.
    TargetInput:
      description: >-
        Who is to get a message. A target without a selector, or with an unknown segment, is refused; one that matches
        nobody is accepted.
      type: object
      allOf: [{ $ref: "#/components/schemas/Target" }]
      unevaluatedProperties: false
      properties:
        filters:
          $ref: "./segments.yaml#/components/schemas/FilterInput"
          description: Keeps only the users that match. Without a selector, it selects from everyone.
    SendOptions:
      description: When and how a message is sent.
      type: object
      properties:
        send_after:
          type: string
          format: date-time
          description: Holds the message until this time. A time in the past means now.
        delayed_option: { $ref: "#/components/schemas/DelayedOption" }
        delivery_time_of_day:
          $ref: "./common.yaml#/components/schemas/TimeOfDay"
          description: "The local time of delivery, which `delayed_option: timezone` needs."
        collapse_id:
          type: string
          maxLength: 64
          description: On a device, a push replaces an earlier one with the same id.
        priority: { $ref: "./common.yaml#/components/schemas/Priority" }
        ttl:
          type: integer
          format: int32
          minimum: 60
          maximum: 2419200
          description: Seconds until an undelivered message expires. The default is the app's `defaultTtlSeconds`.
        throttle_rate_per_minute:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: The most deliveries in a minute. 0 means no limit.
        frequency_cap_exempt: { type: boolean, description: Ignores the app's frequency caps. }
        quiet_hours_exempt: { type: boolean, description: Ignores the app's quiet hours. }
        one_per_user: { type: boolean, description: Sends to only one subscription of each user. }
        include_unsubscribed:
          type: boolean
          description: Also sends to unsubscribed subscriptions, as a receipt or a password reset may need.
    NotificationInput:
      description: "A message to send: its target, content and send options."
      type: object
      allOf: [{ $ref: "./content.yaml#/components/schemas/Content" }, { $ref: "#/components/schemas/SendOptions" }]
      unevaluatedProperties: false
      required: [target]
      properties:
        app_id: { type: string, minLength: 1, description: The app. A key that is bound to one app may leave it out. }
        idempotency_key:
          $ref: "./common.yaml#/components/schemas/IdempotencyKey"
          description: The same as the `Idempotency-Key` header. If both are sent, they must be equal.
        target: { $ref: "#/components/schemas/TargetInput" }
        template_id:
          type: string
          minLength: 1
          description: A template to take the content from. Content in this request overrides it, field by field.
        name: { type: string, minLength: 1, maxLength: 200, description: A name for reports. Recipients do not see it. }
        labels:
          type: array
          maxItems: 10
          items: { type: string, minLength: 1, maxLength: 40 }
          description: Your own labels, to find the message by.
        category:
          type: string
          minLength: 1
          maxLength: 64
          description: The key of a category. Users who opted out of it get nothing.
        buttons:
          type: array
          maxItems: 3
          items: { $ref: "./content.yaml#/components/schemas/ButtonInput" }
          description: Action buttons on iOS and Android.
        web_buttons:
          type: array
          maxItems: 2
          items: { $ref: "./content.yaml#/components/schemas/ButtonInput" }
          description: Action buttons in browsers.
    NotificationReceipt:
      description: The acknowledgement of a send.
      type: object
      required: [id, status, recipients_estimate, external_id_missing]
      properties:
        id: { type: string, description: The id of the message. }
        status: { $ref: "#/components/schemas/MessageStatus" }
        recipients_estimate:
          type: integer
          format: int64
          description: The subscriptions that the target matches now.
        external_id_missing:
          type: array
          items: { type: string }
          description: The external ids in the target that no user has.
    NotificationEstimateInput:
      description: A target to count.
      type: object
      additionalProperties: false
      required: [target]
      properties:
        app_id: { type: string, minLength: 1, description: The app. A key that is bound to one app may leave it out. }
        target: { $ref: "#/components/schemas/TargetInput" }
        include_unsubscribed: { type: boolean, description: Also counts unsubscribed subscriptions. }
    NotificationEstimate:
      description: The reach of a target.
      type: object
      required: [recipients, by_channel, new_contacts, external_id_missing]
      properties:
        recipients: { type: integer, format: int64, description: The subscriptions that would get the message. }
        by_channel:
          type: object
          additionalProperties: { type: integer, format: int64 }
          description: The recipients on each channel.
        new_contacts:
          type: integer
          format: int64
          description: The addresses and numbers in the target that have no subscription yet.
        external_id_missing:
          type: array
          items: { type: string }
          description: The external ids in the target that no user has.
    MessageCounts:
      description: Totals over a message's deliveries. An absent count is 0.
      type: object
      properties:
        targeted: { type: integer, format: int64, description: Selected by the target. }
        suppressed: { type: integer, format: int64, description: "Held back by a preference, a suppression or a cap." }
        sent: { type: integer, format: int64, description: Handed to a provider. }
        delivered: { type: integer, format: int64, description: Confirmed as delivered. }
        failed: { type: integer, format: int64, description: Refused by a provider. }
        errored: { type: integer, format: int64, description: Stopped by an error before a provider answered. }
        expired: { type: integer, format: int64, description: Not sent within `ttl`. }
        opened: { type: integer, format: int64, description: Opened by the recipient. }
        clicked: { type: integer, format: int64, description: Clicked by the recipient. }
        converted: { type: integer, format: int64, description: Followed by a conversion event. }
        bounced: { type: integer, format: int64, description: Returned as undeliverable. }
        complained: { type: integer, format: int64, description: Reported as spam. }
        unsubscribed: { type: integer, format: int64, description: Led the recipient to unsubscribe. }
        sms_segments: { type: integer, format: int64, description: The SMS parts that were sent. }
    MessageVariant:
      description: One arm of an A/B test.
      type: object
      required: [id, name, weight_percent, is_control]
      properties:
        id: { type: string }
        name: { type: string }
        weight_percent: { type: integer, format: int32, description: Its share of the recipients. }
        is_control: { type: boolean, description: Whether it is the control group. }
    MessageRequesterType:
      description: The kind of caller that asked for a message.
      type: string
      x-open-enum: true
      enum: [api_key, account, system]
    MessageRequester:
      description: Who asked for a message.
      type: object
      required: [type]
      properties:
        type: { $ref: "#/components/schemas/MessageRequesterType" }
        id: { type: string, description: The id of the key or account. }
    Message:
      description: One send, to any number of recipients.
      type: object
      required:
        - id
        - app_id
        - source
        - status
        - idempotency_key
        - name
        - category
        - template_id
        - campaign_id
        - error
        - content
        - target
        - options
        - labels
        - variants
        - counts
        - requested_by
        - scheduled_for
        - started_at
        - completed_at
        - created_at
        - updated_at
      properties:
        id: { type: string }
        app_id: { type: string }
        source: { $ref: "#/components/schemas/MessageSource" }
        status: { $ref: "#/components/schemas/MessageStatus" }
        idempotency_key: { type: [string, "null"], description: The key that it was sent with. }
        name: { type: [string, "null"], description: Its name in reports. }
        category: { type: [string, "null"], description: The key of its category. }
        template_id: { type: [string, "null"] }
        campaign_id: { type: [string, "null"] }
        error: { type: [string, "null"], description: Why the message failed. }
        content: { $ref: "./content.yaml#/components/schemas/Content" }
        target: { $ref: "#/components/schemas/Target" }
        options: { $ref: "#/components/schemas/SendOptions" }
        labels: { type: array, items: { type: string }, description: Your own labels. }
        variants:
          type: [array, "null"]
          items: { $ref: "#/components/schemas/MessageVariant" }
          description: The arms of its A/B test, if it has one.
        counts: { $ref: "#/components/schemas/MessageCounts" }
        requested_by: { $ref: "#/components/schemas/MessageRequester" }
        scheduled_for: { type: [string, "null"], format: date-time, description: The time that it is held until. }
        started_at: { type: [string, "null"], format: date-time, description: When sending began. }
        completed_at: { type: [string, "null"], format: date-time, description: When sending ended. }
        created_at: { type: string, format: date-time }
        updated_at: { type: string, format: date-time }
    MessagePage:
      description: A page of messages.
      type: object
      allOf: [{ $ref: "./common.yaml#/components/schemas/Page" }]
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/Message" } }
    Delivery:
      description: One message to one subscription.
      type: object
      required:
        - id
        - message_id
        - subscription_id
        - user_id
        - channel
        - provider
        - status
        - attempt_count
        - provider_message_id
        - error_code
        - error_message
        - suppression_reason
        - send_after
        - sent_at
        - delivered_at
        - opened_at
        - clicked_at
        - failed_at
        - created_at
      properties:
        id: { type: string }
        message_id: { type: string }
        subscription_id: { type: string }
        user_id: { type: [string, "null"] }
        channel: { $ref: "./common.yaml#/components/schemas/Channel" }
        provider: { type: [string, "null"], description: "The service that carried it, such as `apns`." }
        status: { $ref: "#/components/schemas/DeliveryStatus" }
        attempt_count: { type: integer, format: int64, description: How often sending was tried. }
        provider_message_id: { type: [string, "null"], description: The provider's id for it. }
        error_code: { type: [string, "null"], description: Names the cause of a failure. }
        error_message: { type: [string, "null"], description: "The cause of a failure, in words." }
        suppression_reason: { type: [string, "null"], description: Why it was held back. }
        send_after: { type: [string, "null"], format: date-time, description: The time that it is held until. }
        sent_at: { type: [string, "null"], format: date-time }
        delivered_at: { type: [string, "null"], format: date-time }
        opened_at: { type: [string, "null"], format: date-time }
        clicked_at: { type: [string, "null"], format: date-time }
        failed_at: { type: [string, "null"], format: date-time }
        created_at: { type: string, format: date-time }
    DeliveryPage:
      description: A page of deliveries.
      type: object
      allOf: [{ $ref: "./common.yaml#/components/schemas/Page" }]
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/Delivery" } }
