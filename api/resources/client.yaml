tags:
  - name: client
    description: What apps and browsers call, without an API key. A request proves that it owns a subscription with `token_hash`, or with its user's `identity_hash` or identity token. Unknown fields are ignored.

paths:
  /sdk/v1/apps/{app_id}/config:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: client.getConfig
      tags: [client]
      summary: Get the configuration
      description: The public settings that an app or a page needs when it starts.
      security: &security [{}, { identityToken: [] }]
      responses:
        "200":
          description: The configuration.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClientConfig" }
              example:
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Example Shop
                identity_verification_required: true
                identity_verification_mode: hmac
                platforms: { ios: true, android: true, web: true, email: false, sms: false }
                session: { timeout_seconds: 30 }
                in_app: { min_interval_seconds: 60 }
                android_channels:
                  - id: orders
                    name: Orders
                    description: null
                    importance: high
                    sound: null
                    vibration: true
                    group: null
                categories:
                  - &category
                    key: offers
                    name: { en: Offers }
                    description: { en: Sales and discounts }
                    channels: null
                    default_opted_in: true
                web:
                  vapid_public_key: null
                  allowed_origins: [https://example.com]
                  service_worker_path: null
                  service_worker_scope: null
                  prompt: null
                  welcome_notification: null
                  custom_link: null
                  click_behavior: null
                  prompt_backoff_days: null
        "400": &badRequest { $ref: "./errors.yaml#/components/responses/BadRequest" }
        "403": &forbidden { $ref: "./errors.yaml#/components/responses/Forbidden" }
        "404": &notFound { $ref: "./errors.yaml#/components/responses/NotFound" }
        "429": &tooManyRequests { $ref: "./errors.yaml#/components/responses/TooManyRequests" }
        "500": &internalError { $ref: "./errors.yaml#/components/responses/InternalError" }
        "503": &unavailable { $ref: "./errors.yaml#/components/responses/Unavailable" }

  /sdk/v1/apps/{app_id}/subscriptions:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    post:
      operationId: client.registerSubscription
      tags: [client]
      summary: Register a subscription
      description: A token that is already known gives its subscription again. A new one joins the user that `user` names, or else a new anonymous user.
      security: *security
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClientRegistrationInput" }
            example:
              channel: ios_push
              token: 263a4dbe41488fb87214b0032339dbb9f0c8da14c16dfcf13084bf3c2552eca5
              device: &device
                model: iPhone15,2
                os: iOS
                os_version: "18.2"
                locale: en-GB
                timezone: Europe/London
              user:
                external_id: user_42
                identity_hash: 689f6a627384c7dcb2dcc1487e540223e77bdf9dcd0d8be8a326eda65b0ce9a4
      responses:
        "200":
          description: The subscription and its user.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClientRegistration" }
              example:
                subscription_id: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
                user_id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
                external_id: user_42
                status: subscribed
                created: true
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "422": &unprocessable { $ref: "./errors.yaml#/components/responses/Unprocessable" }
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/subscriptions/{subscription_id}:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - $ref: "#/components/parameters/ClientSubscriptionId"
    patch:
      operationId: client.updateSubscription
      tags: [client]
      summary: Update a subscription
      description: A new token replaces the old one under the same id; `token_hash` is then the digest of the old token. After a 404, register again.
      security: *security
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClientSubscriptionPatch" }
            example: { token_hash: ff10c8cc323639f6dd60a07578a3350e19e3c69d280243a5fab4fd836ca97049, opted_in: true }
      responses:
        "200":
          description: The subscription.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "./subscriptions.yaml#/components/schemas/Subscription" }
              example:
                id: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                user_id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
                channel: ios_push
                token: 263a4dbe41488fb87214b0032339dbb9f0c8da14c16dfcf13084bf3c2552eca5
                status: subscribed
                unsubscribe_reason: null
                device: *device
                test_device: false
                test_device_name: null
                last_active_at: "2027-01-04T09:30:00.000Z"
                last_sent_at: null
                last_delivered_at: null
                opted_in_at: "2027-01-04T09:30:00.000Z"
                unsubscribed_at: null
                created_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "409": &conflict { $ref: "./errors.yaml#/components/responses/Conflict" }
        "422": *unprocessable
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    delete:
      operationId: client.deleteSubscription
      tags: [client]
      summary: Delete a subscription
      description: The device or address gets nothing more. Its user stays.
      security: *security
      parameters:
        - $ref: "#/components/parameters/ClientTokenHash"
        - $ref: "#/components/parameters/ClientIdentityHash"
      responses:
        "200": { $ref: "./common.yaml#/components/responses/Ok" }
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/subscriptions/{subscription_id}/login:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - $ref: "#/components/parameters/ClientSubscriptionId"
    post:
      operationId: client.login
      tags: [client]
      summary: Log a user in
      description: Gives the subscription to the user with this external id. An anonymous owner is merged into that user; from any other owner, only this subscription moves. `identity_hash` is that of the user who logs in, so `token_hash` is needed too unless the subscription is already theirs.
      security: *security
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClientLoginInput" }
            example:
              external_id: user_42
              token_hash: ff10c8cc323639f6dd60a07578a3350e19e3c69d280243a5fab4fd836ca97049
              identity_hash: 689f6a627384c7dcb2dcc1487e540223e77bdf9dcd0d8be8a326eda65b0ce9a4
      responses:
        "200":
          description: The user who now owns the subscription.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClientUser" }
              example: &user { user_id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X, external_id: user_42, tags: { plan: pro } }
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/subscriptions/{subscription_id}/logout:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - $ref: "#/components/parameters/ClientSubscriptionId"
    post:
      operationId: client.logout
      tags: [client]
      summary: Log a user out
      description: Moves the subscription to a new anonymous user. The body may be left out when an identity token is the proof.
      security: *security
      requestBody:
        required: false
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClientProof" }
            example: { token_hash: ff10c8cc323639f6dd60a07578a3350e19e3c69d280243a5fab4fd836ca97049 }
      responses:
        "200":
          description: The new anonymous user.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClientUser" }
              example: { user_id: usr_01JGKX1C5H7K9N1P4R6T8W0X2Y, external_id: null, tags: {} }
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/users/{user_id}:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - $ref: "#/components/parameters/ClientUserId"
    patch:
      operationId: client.updateUser
      tags: [client]
      summary: Update a user
      description: Merges tags and properties key by key, and adds `deltas` to the counters. With identity verification on, an identified user needs `identity_hash` or an identity token.
      security: *security
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClientUserPatch" }
            example:
              tags: { plan: pro, trial: null }
              identity_hash: 689f6a627384c7dcb2dcc1487e540223e77bdf9dcd0d8be8a326eda65b0ce9a4
      responses:
        "200":
          description: The user.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClientUser" }
              example: *user
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/users/{user_id}/identity:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - $ref: "#/components/parameters/ClientUserId"
    patch:
      operationId: client.addAliases
      tags: [client]
      summary: Add aliases
      description: Sets one value for each label. `external_id` and `hs_id` cannot be set here, and an alias that another user holds is a 409.
      security: *security
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClientAliasesInput" }
            example:
              identity: { crm_id: c-1042 }
              identity_hash: 689f6a627384c7dcb2dcc1487e540223e77bdf9dcd0d8be8a326eda65b0ce9a4
      responses:
        "200":
          description: Every id of the user.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "./users.yaml#/components/schemas/UserIdentity" }
              example: { identity: { hs_id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X, external_id: user_42, crm_id: c-1042 } }
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/users/{user_id}/identity/{label}:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - $ref: "#/components/parameters/ClientUserId"
      - name: label
        in: path
        required: true
        description: The label of the alias.
        schema: { $ref: "./common.yaml#/components/schemas/AliasLabel" }
        example: crm_id
    delete:
      operationId: client.removeAlias
      tags: [client]
      summary: Remove an alias
      description: "`external_id` and `hs_id` cannot be removed."
      security: *security
      parameters:
        - $ref: "#/components/parameters/ClientIdentityHash"
      responses:
        "200":
          description: The ids that remain.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "./users.yaml#/components/schemas/UserIdentity" }
              example: { identity: { hs_id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X, external_id: user_42 } }
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/sessions:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    post:
      operationId: client.recordSession
      tags: [client]
      summary: Record a session
      description: Without `duration_seconds`, a session starts and the user's `session_count` grows. With it, one ends and `usage_seconds` grows.
      security: *security
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClientSessionInput" }
            example:
              subscription_id: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
              duration_seconds: 95
              app_version: 3.2.0
              token_hash: ff10c8cc323639f6dd60a07578a3350e19e3c69d280243a5fab4fd836ca97049
      responses:
        "200": { $ref: "./common.yaml#/components/responses/Ok" }
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/events:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    post:
      operationId: client.sendEvents
      tags: [client]
      summary: Send events
      description: Each event names its subscription or its user, and carries its own proof. One bad proof refuses the whole batch.
      security: *security
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClientEventBatch" }
            example:
              events:
                - name: purchase
                  value: 49.9
                  subscription_id: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
                  token_hash: ff10c8cc323639f6dd60a07578a3350e19e3c69d280243a5fab4fd836ca97049
      responses:
        "200":
          description: How many events were stored.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "./events.yaml#/components/schemas/EventsAccepted" }
              example: { accepted: 1 }
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/deliveries/{delivery_id}/received:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - $ref: "#/components/parameters/ClientDeliveryId"
    post:
      operationId: client.deliveryReceived
      tags: [client]
      summary: Confirm a delivery
      description: Reports that the device got the notification. A repeat keeps the first `delivered_at`.
      security: *security
      x-safe-to-repeat: true
      responses:
        "200": { $ref: "./common.yaml#/components/responses/Ok" }
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/deliveries/{delivery_id}/opened:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - $ref: "#/components/parameters/ClientDeliveryId"
    post:
      operationId: client.deliveryOpened
      tags: [client]
      summary: Report an open
      description: Reports a tap on the notification, which with `button_id` is also a click. A repeat keeps the first times.
      security: *security
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClientDeliveryOpenedInput" }
            example: { button_id: track }
      responses:
        "200": { $ref: "./common.yaml#/components/responses/Ok" }
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/deliveries/{delivery_id}/dismissed:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - $ref: "#/components/parameters/ClientDeliveryId"
    post:
      operationId: client.deliveryDismissed
      tags: [client]
      summary: Report a dismissal
      description: Reports that the user closed the notification without opening it.
      security: *security
      x-safe-to-repeat: true
      responses:
        "200": { $ref: "./common.yaml#/components/responses/Ok" }
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/in-app:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: client.listInApp
      tags: [client]
      summary: List in-app messages
      description: The messages that this subscription may show, highest priority first, with the variant and the language already picked. The client decides when their triggers hold.
      security: *security
      x-pagination: array
      parameters:
        - $ref: "#/components/parameters/ClientSubscriptionIdQuery"
        - $ref: "#/components/parameters/ClientTokenHash"
      responses:
        "200":
          description: The messages.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClientInAppList" }
              example:
                language: en
                data:
                  - id: iam_01JGKX8E3G5J7M9P1R4T6W8X0Z
                    priority: 10
                    triggers: [{ kind: session_start }]
                    trigger_groups: [[{ kind: session_start }]]
                    variant_id: null
                    display:
                      layout: modal
                      background_color: "#FFFFFF"
                      text_color: null
                      dismissible: true
                      auto_dismiss_seconds: null
                      blocks:
                        - { type: title, text: Follow your orders }
                        - type: button
                          id: allow
                          text: Turn on notifications
                          action: { type: push_prompt }
                          background_color: null
                          text_color: null
                    remaining_impressions: 1
                    min_interval_seconds: 0
                    stop_after_interaction: true
                    last_impression_at: null
                    end_at: null
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/in-app/{message_id}/events:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - name: message_id
        in: path
        required: true
        description: The in-app message.
        schema: { type: string, minLength: 1 }
        example: iam_01JGKX8E3G5J7M9P1R4T6W8X0Z
    post:
      operationId: client.recordInAppEvent
      tags: [client]
      summary: Record an in-app event
      description: Reports that a message was shown, clicked or dismissed. With `stop_after_interaction`, the last two end it for this user.
      security: *security
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClientInAppEventInput" }
            example:
              subscription_id: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
              type: click
              button_id: allow
              token_hash: ff10c8cc323639f6dd60a07578a3350e19e3c69d280243a5fab4fd836ca97049
      responses:
        "200": { $ref: "./common.yaml#/components/responses/Ok" }
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/users/{user_id}/inbox:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - $ref: "#/components/parameters/ClientUserId"
    get:
      operationId: client.listInbox
      tags: [client]
      summary: List the inbox
      description: Newest first, without archived or expired items. The subscription must belong to the user.
      security: *security
      x-pagination: cursor
      parameters:
        - $ref: "#/components/parameters/ClientSubscriptionIdQuery"
        - $ref: "#/components/parameters/ClientTokenHash"
        - $ref: "#/components/parameters/ClientInboxIdentityHash"
        - $ref: "./common.yaml#/components/parameters/Limit"
        - $ref: "./common.yaml#/components/parameters/Cursor"
      responses:
        "200":
          description: A page of the inbox.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "./inbox.yaml#/components/schemas/InboxPage" }
              example:
                data:
                  - id: inb_01JGKX9F4H6K8N0Q2S5V7X9Y1Z
                    message_id: msg_01JGKX3D6J8M0P2Q5S7V9X1Y3Z
                    title: Your order has shipped
                    body: Order 1001 is on its way.
                    url: https://example.com/orders/1001
                    image_url: null
                    data: { order_id: "1001" }
                    read: false
                    read_at: null
                    archived_at: null
                    expires_at: null
                    created_at: "2027-01-04T09:30:00.000Z"
                unread_count: 1
                next_cursor: null
                has_more: false
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/users/{user_id}/inbox/read-all:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - $ref: "#/components/parameters/ClientUserId"
    post:
      operationId: client.readAllInbox
      tags: [client]
      summary: Mark the inbox as read
      description: Marks every unread item. The subscription must belong to the user.
      security: *security
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClientInboxProof" }
            example: &proof
              subscription_id: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
              token_hash: ff10c8cc323639f6dd60a07578a3350e19e3c69d280243a5fab4fd836ca97049
      responses:
        "200":
          description: How many items changed.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "./inbox.yaml#/components/schemas/InboxReadAll" }
              example: { updated: 1, unread_count: 0 }
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/users/{user_id}/inbox/{item_id}/read:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - $ref: "#/components/parameters/ClientUserId"
      - $ref: "#/components/parameters/ClientInboxItemId"
    post:
      operationId: client.readInboxItem
      tags: [client]
      summary: Mark an inbox item as read
      description: A repeat keeps the first `read_at`.
      security: *security
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClientInboxProof" }
            example: *proof
      responses:
        "200":
          description: The item.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "./inbox.yaml#/components/schemas/InboxItem" }
              example:
                id: inb_01JGKX9F4H6K8N0Q2S5V7X9Y1Z
                message_id: msg_01JGKX3D6J8M0P2Q5S7V9X1Y3Z
                title: Your order has shipped
                body: Order 1001 is on its way.
                url: https://example.com/orders/1001
                image_url: null
                data: { order_id: "1001" }
                read: true
                read_at: "2027-01-04T09:45:00.000Z"
                archived_at: null
                expires_at: null
                created_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/users/{user_id}/inbox/{item_id}:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - $ref: "#/components/parameters/ClientUserId"
      - $ref: "#/components/parameters/ClientInboxItemId"
    delete:
      operationId: client.archiveInboxItem
      tags: [client]
      summary: Archive an inbox item
      description: Hides the item from the inbox without erasing it.
      security: *security
      parameters:
        - $ref: "#/components/parameters/ClientSubscriptionIdQuery"
        - $ref: "#/components/parameters/ClientTokenHash"
        - $ref: "#/components/parameters/ClientInboxIdentityHash"
      responses:
        "200": { $ref: "./common.yaml#/components/responses/Ok" }
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/preferences:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: client.getPreferences
      tags: [client]
      summary: Get preferences
      description: The choices of the subscription's user, and the categories to choose from.
      security: *security
      parameters:
        - $ref: "#/components/parameters/ClientSubscriptionIdQuery"
        - $ref: "#/components/parameters/ClientTokenHash"
        - $ref: "#/components/parameters/ClientIdentityHash"
      responses:
        "200":
          description: The preferences.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClientPreferences" }
              example: &preferences
                data:
                  - category: offers
                    channel: null
                    opted_in: false
                    explicit: true
                    source: sdk
                    updated_at: "2027-01-04T09:30:00.000Z"
                categories: [*category]
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    put:
      operationId: client.setPreferences
      tags: [client]
      summary: Set preferences
      description: Changes only the listed pairs of category and channel. An unknown category is a 404.
      security: *security
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClientPreferencesInput" }
            example:
              subscription_id: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
              preferences: [{ category: offers, opted_in: false }]
              token_hash: ff10c8cc323639f6dd60a07578a3350e19e3c69d280243a5fab4fd836ca97049
      responses:
        "200":
          description: The preferences.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClientPreferences" }
              example: *preferences
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /sdk/v1/apps/{app_id}/errors:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    post:
      operationId: client.reportErrors
      tags: [client]
      summary: Report errors
      description: Records faults that a client library ran into. Reports are kept for 7 days.
      security: *security
      x-rate-limit: { requests: 20, seconds: 60 }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClientErrorBatch" }
            example:
              errors:
                - platform: web
                  message: The service worker could not be registered.
                  code: sw_register_failed
                  sdk_version: 1.4.0
                  context: { path: /sw.js }
      responses:
        "200":
          description: How many reports were stored.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClientErrorsAccepted" }
              example: { accepted: 1 }
        "400": *badRequest
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  parameters:
    ClientSubscriptionId:
      name: subscription_id
      in: path
      required: true
      description: The subscription.
      schema: { type: string, minLength: 1 }
      example: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
    ClientUserId:
      name: user_id
      in: path
      required: true
      description: The user, by the id that registration or login gave.
      schema: { type: string, minLength: 1 }
      example: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
    ClientDeliveryId:
      name: delivery_id
      in: path
      required: true
      description: The delivery, which the push payload carries as `hs.dlv`.
      schema: { type: string, minLength: 1 }
      example: dlv_01JGKX4E7K9N1Q3R6T8W0Y2Z4A
    ClientInboxItemId:
      name: item_id
      in: path
      required: true
      description: The inbox item.
      schema: { type: string, minLength: 1 }
      example: inb_01JGKX9F4H6K8N0Q2S5V7X9Y1Z
    ClientSubscriptionIdQuery:
      name: subscription_id
      in: query
      description: The subscription that asks.
      schema: { type: string, minLength: 1, maxLength: 64 }
      required: true
      example: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
    ClientTokenHash:
      name: token_hash
      in: query
      description: Proves that the caller owns the subscription.
      schema: { $ref: "#/components/schemas/ClientTokenHash" }
      example: ff10c8cc323639f6dd60a07578a3350e19e3c69d280243a5fab4fd836ca97049
    ClientIdentityHash:
      name: identity_hash
      in: query
      description: Proves who the user is.
      schema: { $ref: "#/components/schemas/ClientIdentityHash" }
      example: 689f6a627384c7dcb2dcc1487e540223e77bdf9dcd0d8be8a326eda65b0ce9a4
    ClientInboxIdentityHash:
      name: identity_hash
      in: query
      description: Proves who the user is.
      schema: { type: string, maxLength: 128 }
      example: 689f6a627384c7dcb2dcc1487e540223e77bdf9dcd0d8be8a326eda65b0ce9a4
  schemas:
    ClientTokenHash:
      description: The SHA-256, in hex, of a subscription's token in its stored, canonical form.
      type: string
      pattern: ^[0-9a-fA-F]{64}$
    ClientIdentityHash:
      description: The HMAC-SHA256, in lower-case hex, of a user's external id, which your server makes with the app's `sdk_secret`.
      type: string
      minLength: 64
      maxLength: 64
    ClientProof:
      description: Proof that the caller owns a subscription. One valid hash is enough, and so is the owner's identity token.
      type: object
      properties:
        token_hash: { $ref: "#/components/schemas/ClientTokenHash" }
        identity_hash: { $ref: "#/components/schemas/ClientIdentityHash" }
    ClientUser:
      description: What a device may know of its user.
      type: object
      required: [user_id, external_id, tags]
      properties:
        user_id: { type: string }
        external_id: { type: [string, "null"], description: Null for an anonymous user. }
        tags: { type: object, additionalProperties: { type: string } }
    ClientCategory:
      description: A kind of message that users can opt out of.
      type: object
      required: [key, name, description, channels, default_opted_in]
      properties:
        key: { type: string, description: Names the category in messages and preferences. }
        name: { type: object, additionalProperties: { type: string }, description: By language code. }
        description: { type: object, additionalProperties: { type: string }, description: By language code. }
        channels:
          type: [array, "null"]
          items: { $ref: "./common.yaml#/components/schemas/Channel" }
          description: Null means every channel.
        default_opted_in: { type: boolean, description: What holds for a user who has not chosen. }
    ClientConfig:
      description: The public settings of an app.
      type: object
      required:
        - app_id
        - name
        - identity_verification_required
        - identity_verification_mode
        - platforms
        - session
        - in_app
        - android_channels
        - categories
        - web
      properties:
        app_id: { type: string }
        name: { type: string }
        identity_verification_required:
          type: boolean
          description: Whether naming or changing an identified user needs proof.
        identity_verification_mode: { $ref: "./apps.yaml#/components/schemas/IdentityVerificationMode" }
        platforms: { $ref: "./apps.yaml#/components/schemas/PlatformFlags" }
        session: { $ref: "#/components/schemas/ClientSessionConfig" }
        in_app: { $ref: "#/components/schemas/ClientInAppConfig" }
        android_channels: { type: array, items: { $ref: "#/components/schemas/ClientAndroidChannel" } }
        categories: { type: array, items: { $ref: "#/components/schemas/ClientCategory" } }
        web: { $ref: "#/components/schemas/ClientWebConfig" }
    ClientSessionConfig:
      description: How a client counts sessions.
      type: object
      required: [timeout_seconds]
      properties:
        timeout_seconds:
          type: integer
          format: int32
          description: A session ends after this long in the background.
    ClientInAppConfig:
      description: How a client paces in-app messages.
      type: object
      required: [min_interval_seconds]
      properties:
        min_interval_seconds:
          type: integer
          format: int32
          description: The least time between any two in-app messages.
    ClientAndroidChannel:
      description: A notification channel for the client to create on Android.
      type: object
      required: [id, name, description, importance, sound, vibration, group]
      properties:
        id: { type: string }
        name: { type: string }
        description: { type: [string, "null"] }
        importance: { $ref: "./app-settings.yaml#/components/schemas/AndroidChannelImportance" }
        sound: { type: [string, "null"], description: The name of a sound in the app. }
        vibration: { type: boolean }
        group: { type: [string, "null"], description: The heading that the channel is listed under. }
    ClientWebConfig:
      description: The settings for web push. What the app has not set is null.
      type: object
      required:
        - vapid_public_key
        - allowed_origins
        - service_worker_path
        - service_worker_scope
        - prompt
        - welcome_notification
        - custom_link
        - click_behavior
        - prompt_backoff_days
      properties:
        vapid_public_key:
          type: [string, "null"]
          description: The `applicationServerKey` for the browser's push subscription.
        allowed_origins:
          type: array
          items: { type: string }
          description: The origins whose pages may call. An empty list allows any.
        service_worker_path: { type: [string, "null"] }
        service_worker_scope: { type: [string, "null"] }
        prompt: { anyOf: [{ $ref: "./app-settings.yaml#/components/schemas/WebPushPrompt" }, { type: "null" }] }
        welcome_notification:
          anyOf: [{ $ref: "./app-settings.yaml#/components/schemas/WelcomeNotification" }, { type: "null" }]
        custom_link: { anyOf: [{ $ref: "./app-settings.yaml#/components/schemas/CustomLink" }, { type: "null" }] }
        click_behavior: { anyOf: [{ $ref: "./app-settings.yaml#/components/schemas/ClickBehavior" }, { type: "null" }] }
        prompt_backoff_days:
          type: [array, "null"]
          items: { type: integer, format: int32 }
          description: The days to wait before asking again, after each refusal.
    ClientRegistrationInput:
      description: A device or an address to register.
      type: object
      required: [channel, token]
      properties:
        channel: { $ref: "./common.yaml#/components/schemas/Channel" }
        token:
          type: string
          minLength: 1
          maxLength: 4096
          description: The push token, the web push subscription as JSON text, the email address or the phone number.
        device: { $ref: "./subscriptions.yaml#/components/schemas/Device" }
        test_device: { type: boolean, description: Whether test sends reach it. }
        ownership_proof:
          type: boolean
          description: Asks that later requests need proof. The reference server always demands it.
        user: { $ref: "#/components/schemas/ClientRegistrationUser" }
    ClientRegistrationUser:
      description: The user that a subscription joins, by external id or as the owner of another subscription.
      type: object
      properties:
        external_id: { $ref: "./common.yaml#/components/schemas/ExternalId" }
        identity_hash: { $ref: "#/components/schemas/ClientIdentityHash" }
        tags: { $ref: "./common.yaml#/components/schemas/Tags" }
        properties:
          $ref: "./common.yaml#/components/schemas/Properties"
        subscription_id:
          type: string
          minLength: 1
          maxLength: 64
          description: Another subscription of the same user.
        token_hash:
          $ref: "#/components/schemas/ClientTokenHash"
          description: The proof for that other subscription.
    ClientRegistration:
      description: A registered subscription.
      type: object
      required: [subscription_id, user_id, external_id, status, created]
      properties:
        subscription_id: { type: string }
        user_id: { type: string }
        external_id: { type: [string, "null"], description: Null for an anonymous user. }
        status: { $ref: "./subscriptions.yaml#/components/schemas/SubscriptionStatus" }
        created: { type: boolean, description: False when the token was already known. }
    ClientSubscriptionPatch:
      description: Changes to a subscription.
      type: object
      allOf: [{ $ref: "#/components/schemas/ClientProof" }]
      properties:
        token: { type: string, minLength: 1, maxLength: 4096, description: Replaces the token. }
        device: { $ref: "./subscriptions.yaml#/components/schemas/Device", description: Merged key by key. }
        opted_in:
          type: boolean
          description: False unsubscribes, with the reason `user_opt_out`; true subscribes again.
    ClientLoginInput:
      description: The user who logs in.
      type: object
      allOf: [{ $ref: "#/components/schemas/ClientProof" }]
      required: [external_id]
      properties:
        external_id: { $ref: "./common.yaml#/components/schemas/ExternalId" }
    ClientUserPatch:
      description: Changes to a user.
      type: object
      allOf: [{ $ref: "./users.yaml#/components/schemas/UserPatch" }]
      properties:
        identity_hash: { $ref: "#/components/schemas/ClientIdentityHash" }
    ClientAliasesInput:
      description: Aliases to add to a user.
      type: object
      required: [identity]
      properties:
        identity: { $ref: "./users.yaml#/components/schemas/AliasMap", minProperties: 1 }
        identity_hash: { $ref: "#/components/schemas/ClientIdentityHash" }
    ClientSessionInput:
      description: The start or the end of a session.
      type: object
      allOf: [{ $ref: "#/components/schemas/ClientProof" }]
      required: [subscription_id]
      properties:
        subscription_id: { type: string, minLength: 1 }
        duration_seconds:
          type: integer
          format: int32
          minimum: 0
          maximum: 604800
          description: How long the session lasted. Leave it out at the start.
        app_version: { type: [string, "null"], maxLength: 50, description: Stored in the subscription's `device`. }
        sdk_version: { type: string, maxLength: 50, description: Stored in the subscription's `device`. }
    ClientEvent:
      description: An event with the proof for its subscription or its user.
      type: object
      allOf: [{ $ref: "./events.yaml#/components/schemas/EventFields" }, { $ref: "#/components/schemas/ClientProof" }]
      properties:
        subscription_id: { type: string, minLength: 1, description: The subscription on which it happened. }
        external_id:
          $ref: "./common.yaml#/components/schemas/ExternalId"
          description: Names the user when there is no `subscription_id`.
    ClientEventBatch:
      description: Events to record.
      type: object
      required: [events]
      properties:
        events: { type: array, minItems: 1, maxItems: 100, items: { $ref: "#/components/schemas/ClientEvent" } }
    ClientDeliveryOpenedInput:
      description: What the user tapped.
      type: object
      properties:
        button_id: { type: string, maxLength: 64, description: Leave it out for a tap on the notification itself. }
    ClientInAppList:
      description: The in-app messages that a subscription may show.
      type: object
      required: [language, data]
      properties:
        language: { type: string, description: The language that the texts were picked for. }
        data: { type: array, items: { $ref: "#/components/schemas/ClientInAppMessage" } }
    ClientInAppMessage:
      description: An in-app message, ready to show.
      type: object
      required:
        - id
        - priority
        - triggers
        - trigger_groups
        - variant_id
        - display
        - remaining_impressions
        - min_interval_seconds
        - stop_after_interaction
        - last_impression_at
        - end_at
      properties:
        id: { type: string }
        priority: { type: integer, format: int32, description: The highest is shown first. }
        triggers:
          type: array
          items: { $ref: "./in-app-messages.yaml#/components/schemas/InAppTrigger" }
          description: The first of `trigger_groups`.
        trigger_groups:
          type: array
          items: { type: array, items: { $ref: "./in-app-messages.yaml#/components/schemas/InAppTrigger" } }
          description: The message shows when every trigger of any one group holds.
        variant_id: { type: [string, "null"], description: The variant picked for this user. Send it back with events. }
        display: { $ref: "#/components/schemas/ClientInAppDisplay" }
        remaining_impressions: { type: integer, format: int64, description: How many more times this user may see it. }
        min_interval_seconds:
          type: integer
          format: int32
          description: The least time between two showings of this message.
        stop_after_interaction: { type: boolean, description: Whether a click or a dismissal ends it for this user. }
        last_impression_at: { type: [string, "null"], format: date-time, description: When this user last saw it. }
        end_at: { type: [string, "null"], format: date-time, description: When to stop showing it. }
    ClientInAppDisplay:
      description: The look of an in-app message, with its texts in one language.
      type: object
      required: [layout, background_color, text_color, dismissible, auto_dismiss_seconds, blocks]
      properties:
        layout: { $ref: "./in-app-messages.yaml#/components/schemas/InAppLayout" }
        background_color: { type: [string, "null"], description: "As `#RRGGBB`." }
        text_color: { type: [string, "null"], description: "As `#RRGGBB`." }
        dismissible: { type: boolean, description: Whether the user can close it. }
        auto_dismiss_seconds:
          type: [integer, "null"]
          format: int32
          description: It closes by itself after this long.
        blocks:
          type: array
          items: { $ref: "#/components/schemas/ClientInAppBlock" }
          description: From top to bottom.
    ClientInAppBlock:
      description: One part of an in-app message.
      oneOf:
        - $ref: "#/components/schemas/ClientInAppImage"
        - $ref: "#/components/schemas/ClientInAppTitle"
        - $ref: "#/components/schemas/ClientInAppBody"
        - $ref: "#/components/schemas/ClientInAppButton"
      discriminator:
        propertyName: type
        mapping:
          image: "#/components/schemas/ClientInAppImage"
          title: "#/components/schemas/ClientInAppTitle"
          body: "#/components/schemas/ClientInAppBody"
          button: "#/components/schemas/ClientInAppButton"
    ClientInAppImage:
      description: A picture.
      type: object
      required: [type, url, alt]
      properties:
        type: { type: string, const: image }
        url: { type: string }
        alt: { type: [string, "null"], description: Describes the picture to screen readers. }
    ClientInAppTitle:
      description: A heading.
      type: object
      required: [type, text]
      properties:
        type: { type: string, const: title }
        text: { type: string }
    ClientInAppBody:
      description: A paragraph.
      type: object
      required: [type, text]
      properties:
        type: { type: string, const: body }
        text: { type: string }
    ClientInAppButton:
      description: A button.
      type: object
      required: [type, id, text, action, background_color, text_color]
      properties:
        type: { type: string, const: button }
        id: { type: string, description: Report it as `button_id` on a click. }
        text: { type: string }
        action: { $ref: "./in-app-messages.yaml#/components/schemas/InAppAction" }
        background_color: { type: [string, "null"], description: "As `#RRGGBB`." }
        text_color: { type: [string, "null"], description: "As `#RRGGBB`." }
    ClientInAppEventType:
      description: What happened to an in-app message.
      type: string
      enum: [impression, click, dismiss]
    ClientInAppEventInput:
      description: Something that happened to an in-app message.
      type: object
      required: [subscription_id, type]
      properties:
        subscription_id: { type: string, minLength: 1, maxLength: 64 }
        type: { $ref: "#/components/schemas/ClientInAppEventType" }
        button_id: { type: string, maxLength: 64, description: Needed for a `click`. }
        variant_id: { type: string, maxLength: 64, description: The variant that was shown. }
        token_hash: { $ref: "#/components/schemas/ClientTokenHash" }
    ClientInboxProof:
      description: A subscription of the inbox's user, with its proof.
      type: object
      required: [subscription_id]
      properties:
        subscription_id: { type: string, minLength: 1, maxLength: 64 }
        token_hash: { $ref: "#/components/schemas/ClientTokenHash" }
        identity_hash: { type: string, maxLength: 128, description: Proves who the user is. }
    ClientPreferences:
      description: The choices of a user, and the categories to choose from.
      type: object
      required: [data, categories]
      properties:
        data: { type: array, items: { $ref: "./preferences.yaml#/components/schemas/Preference" } }
        categories: { type: array, items: { $ref: "#/components/schemas/ClientCategory" } }
    ClientPreferencesInput:
      description: Choices to store for a subscription's user.
      type: object
      allOf: [{ $ref: "#/components/schemas/ClientProof" }]
      required: [subscription_id, preferences]
      properties:
        subscription_id: { type: string, minLength: 1, maxLength: 64 }
        preferences:
          type: array
          minItems: 1
          maxItems: 100
          items: { $ref: "./preferences.yaml#/components/schemas/PreferenceChoice" }
    ClientPlatform:
      description: The client library that reports an error.
      type: string
      enum: [web, android, ios, flutter, react_native, node]
    ClientErrorLevel:
      description: How serious a reported fault is.
      type: string
      enum: [error, warning]
    ClientErrorReport:
      description: A fault that a client library ran into.
      type: object
      required: [platform, message]
      properties:
        platform: { $ref: "#/components/schemas/ClientPlatform" }
        message: { type: string, minLength: 1, maxLength: 2000 }
        level: { $ref: "#/components/schemas/ClientErrorLevel", description: The default is `error`. }
        sdk_version: { type: string, maxLength: 50 }
        code: { type: string, maxLength: 100, description: The library's own name for the fault. }
        subscription_id: { type: string, maxLength: 64 }
        context:
          type: object
          propertyNames: { maxLength: 64 }
          additionalProperties: true
          description: Anything that helps to find the cause, in at most 4096 characters of JSON.
        occurred_at: { type: string, format: date-time, description: The default is now. }
    ClientErrorBatch:
      description: Faults to record.
      type: object
      required: [errors]
      properties:
        errors: { type: array, minItems: 1, maxItems: 20, items: { $ref: "#/components/schemas/ClientErrorReport" } }
    ClientErrorsAccepted:
      description: The receipt for error reports.
      type: object
      required: [accepted]
      properties:
        accepted: { type: integer, format: int64, description: How many reports were stored. }
