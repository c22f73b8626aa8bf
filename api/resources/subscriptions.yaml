tags:
  - name: subscriptions
    description: The devices, browsers, email addresses and phone numbers at which users are reached.

paths:
  /v1/apps/{app_id}/subscriptions/{subscription_id}:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - name: subscription_id
        in: path
        required: true
        description: The subscription.
        schema: { type: string, minLength: 1 }
        example: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
    get:
      operationId: subscriptions.get
      tags: [subscriptions]
      summary: Get a subscription
      description: Returns a subscription with its status and device.
      x-scopes: [users:read]
      responses:
        "200":
          description: The subscription.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Subscription" }
              example: &subscription
                id: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                user_id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
                channel: ios_push
                token: "4f1c9a7e2b6d8035c1e7a9b3d5f70246e8a0c2d4f6b81937a5c7e9d1b3f50864"
                status: subscribed
                unsubscribe_reason: null
                device: { model: iPhone 16, os: iOS, os_version: "18.2", locale: tr-TR, timezone: Europe/Istanbul }
                test_device: false
                test_device_name: null
                last_active_at: "2027-01-04T09:30:00.000Z"
                last_sent_at: null
                last_delivered_at: null
                opted_in_at: "2027-01-04T09:30:00.000Z"
                unsubscribed_at: null
                created_at: "2027-01-04T09:30:00.000Z"
        "400": &badRequest { $ref: "./errors.yaml#/components/responses/BadRequest" }
        "401": &unauthenticated { $ref: "./errors.yaml#/components/responses/Unauthenticated" }
        "403": &forbidden { $ref: "./errors.yaml#/components/responses/Forbidden" }
        "404": &notFound { $ref: "./errors.yaml#/components/responses/NotFound" }
        "429": &tooManyRequests { $ref: "./errors.yaml#/components/responses/TooManyRequests" }
        "500": &internalError { $ref: "./errors.yaml#/components/responses/InternalError" }
        "503": &unavailable { $ref: "./errors.yaml#/components/responses/Unavailable" }
    patch:
      operationId: subscriptions.update
      tags: [subscriptions]
      summary: Update a subscription
      description: >-
        Changes the fields that are sent; `device` is merged key by key. A token that another subscription holds is a
        conflict.
      x-scopes: [users:write]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SubscriptionPatchInput" }
            example: { device: { os_version: "18.2" } }
      responses:
        "200":
          description: The subscription.
          headers: *headers
          content:
            application/json: { schema: { $ref: "#/components/schemas/Subscription" }, example: *subscription }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": &conflict { $ref: "./errors.yaml#/components/responses/Conflict" }
        "422": &unprocessable { $ref: "./errors.yaml#/components/responses/Unprocessable" }
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    delete:
      operationId: subscriptions.delete
      tags: [subscriptions]
      summary: Delete a subscription
      description: >-
        Removes the subscription and keeps its user. To remember an opt-out, set its `status` to `unsubscribed` instead.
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

  /v1/apps/{app_id}/subscriptions/{subscription_id}/user/identity:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - name: subscription_id
        in: path
        required: true
        description: The subscription.
        schema: { type: string, minLength: 1 }
        example: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
    get:
      operationId: subscriptions.getUserIdentity
      tags: [subscriptions]
      summary: Get the ids of a subscription's user
      description: Returns every id of the user who owns the subscription.
      x-scopes: [users:read]
      responses:
        "200":
          description: The user's ids.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "./users.yaml#/components/schemas/UserIdentity" }
              example: { identity: { hs_id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X, external_id: user_42, crm_id: C-1001 } }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/subscriptions/{subscription_id}/owner:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - name: subscription_id
        in: path
        required: true
        description: The subscription.
        schema: { type: string, minLength: 1 }
        example: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
    post:
      operationId: subscriptions.setOwner
      tags: [subscriptions]
      summary: Give a subscription to a user
      description: Attaches the subscription to the user with this external id, who is created if there is none.
      x-scopes: [users:write]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SubscriptionOwnerInput" }
            example: { external_id: user_42 }
      responses:
        "200":
          description: The subscription.
          headers: *headers
          content:
            application/json: { schema: { $ref: "#/components/schemas/Subscription" }, example: *subscription }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/subscriptions_by_token/{token_type}/{token}:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - name: token_type
        in: path
        required: true
        description: The channel of the token.
        schema: { $ref: "#/components/schemas/SubscriptionTokenType" }
        example: ios_push
      - name: token
        in: path
        required: true
        description: The token, address or number. Addresses and numbers match in any usual spelling.
        schema: { type: string, minLength: 1, maxLength: 4096 }
        example: "4f1c9a7e2b6d8035c1e7a9b3d5f70246e8a0c2d4f6b81937a5c7e9d1b3f50864"
    patch:
      operationId: subscriptions.updateByToken
      tags: [subscriptions]
      summary: Update a subscription by its token
      description: Works like `subscriptions.update`, for when you have the token and not the id.
      x-scopes: [users:write]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SubscriptionPatchInput" }
            example: { status: subscribed }
      responses:
        "200":
          description: The subscription.
          headers: *headers
          content:
            application/json: { schema: { $ref: "#/components/schemas/Subscription" }, example: *subscription }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "422": *unprocessable
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  schemas:
    SubscriptionStatus:
      description: >-
        Whether a subscription can be sent to. `pending` is a device that cannot take pushes yet, and `invalid` a token
        that its provider rejected.
      type: string
      x-open-enum: true
      enum: [subscribed, unsubscribed, invalid, pending]
    SubscriptionStatusInput:
      description: The statuses that you can give a subscription.
      type: string
      enum: [subscribed, unsubscribed]
    UnsubscribeReason:
      description: Why a subscription stopped.
      type: string
      x-open-enum: true
      enum: [provider_rejected, user_opt_out, api, uninstall]
    SubscriptionTokenType:
      description: A channel, or its platform name. The three browser names all mean `web_push`.
      type: string
      enum:
        - ios_push
        - android_push
        - web_push
        - email
        - sms
        - iOSPush
        - AndroidPush
        - ChromePush
        - FirefoxPush
        - SafariPush
        - Email
        - SMS
    PushEnvironment:
      description: The APNs environment that issued a token.
      type: string
      enum: [sandbox, production]
    Device:
      description: What is known of the device behind a subscription.
      type: object
      properties:
        model: { type: string, maxLength: 100 }
        os: { type: string, maxLength: 50, description: The operating system. }
        os_version: { type: string, maxLength: 50 }
        app_version: { type: [string, "null"], maxLength: 50, description: The version of your app. }
        sdk_version: { type: string, maxLength: 50, description: The version of the client SDK. }
        sdk_platform: { type: string, maxLength: 50, description: "The kind of client SDK, such as `ios`." }
        carrier: { type: string, maxLength: 100, description: The mobile network. }
        locale: { type: string, maxLength: 20, description: "A language tag, such as `tr-TR`." }
        timezone: { type: string, maxLength: 64, description: "An IANA time zone, such as `Europe/Istanbul`." }
        push_capable:
          type: boolean
          description: Whether it can take pushes. While false, a push subscription is `pending`.
        push_environment: { $ref: "#/components/schemas/PushEnvironment" }
    DeviceInput:
      description: Facts to record about a device.
      type: object
      allOf: [{ $ref: "#/components/schemas/Device" }]
      unevaluatedProperties: false
    Subscription:
      description: One place at which a user is reached on one channel.
      type: object
      required:
        - id
        - app_id
        - user_id
        - channel
        - token
        - status
        - unsubscribe_reason
        - device
        - test_device
        - test_device_name
        - last_active_at
        - last_sent_at
        - last_delivered_at
        - opted_in_at
        - unsubscribed_at
        - created_at
      properties:
        id: { type: string }
        app_id: { type: string }
        user_id: { type: [string, "null"] }
        channel: { $ref: "./common.yaml#/components/schemas/Channel" }
        token: { type: string, description: "The push token, address or number, in its canonical form." }
        status: { $ref: "#/components/schemas/SubscriptionStatus" }
        unsubscribe_reason:
          anyOf: [{ $ref: "#/components/schemas/UnsubscribeReason" }, { type: "null" }]
          description: Why it stopped.
        device: { $ref: "#/components/schemas/Device" }
        test_device: { type: boolean, description: Whether test sends reach it. }
        test_device_name: { type: [string, "null"], description: Your name for the test device. }
        last_active_at: { type: string, format: date-time }
        last_sent_at: { type: [string, "null"], format: date-time }
        last_delivered_at: { type: [string, "null"], format: date-time }
        opted_in_at: { type: [string, "null"], format: date-time }
        unsubscribed_at: { type: [string, "null"], format: date-time }
        created_at: { type: string, format: date-time }
    SubscriptionInput:
      description: A subscription to add. An app has one for each channel and token.
      type: object
      additionalProperties: false
      required: [channel, token]
      properties:
        channel: { $ref: "./common.yaml#/components/schemas/Channel" }
        token:
          type: string
          minLength: 1
          maxLength: 4096
          description: >-
            The push token, email address, phone number with its country code, or web push subscription as JSON text.
        device: { $ref: "#/components/schemas/DeviceInput" }
        status:
          $ref: "#/components/schemas/SubscriptionStatusInput"
          description: A new subscription is `subscribed` by default. Only an update resubscribes one that is `unsubscribed`.
    SubscriptionPatchInput:
      description: Changes to a subscription.
      type: object
      additionalProperties: false
      properties:
        token:
          type: string
          minLength: 1
          maxLength: 4096
          description: >-
            The push token, email address, phone number with its country code, or web push subscription as JSON text.
        device: { $ref: "#/components/schemas/DeviceInput" }
        status: { $ref: "#/components/schemas/SubscriptionStatusInput" }
        test_device: { type: boolean, description: Whether test sends reach it. }
        test_device_name: { type: [string, "null"], maxLength: 100, description: Your name for the test device. }
    SubscriptionOwnerInput:
      description: The new owner of a subscription.
      type: object
      additionalProperties: false
      required: [external_id]
      properties:
        external_id: { $ref: "./common.yaml#/components/schemas/ExternalId" }
