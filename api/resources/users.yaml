tags:
  - name: users
    description: The people that you send to, with their ids, tags and properties.

paths:
  /v1/apps/{app_id}/users:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
    get:
      operationId: users.list
      tags: [users]
      summary: List users
      description: >-
        Lists the app's users, without those that were merged or deleted. To visit each user exactly once, sort by
        `created_at`, which never changes.
      x-scopes: [users:read]
      x-pagination: cursor
      parameters:
        - { $ref: "./common.yaml#/components/parameters/Limit" }
        - { $ref: "./common.yaml#/components/parameters/Cursor" }
        - name: sort
          in: query
          description: The order of the list. The default, `-created_at`, is newest first.
          schema: { $ref: "#/components/schemas/UserSortOrder" }
        - { $ref: "./common.yaml#/components/parameters/Filter" }
        - name: q
          in: query
          description: A user's id, or part of an external id or alias value.
          schema: { type: string, minLength: 1, maxLength: 255 }
        - name: tag
          in: query
          description: Only users with this tag, as `key:value`.
          schema: { type: string, minLength: 3, maxLength: 320 }
        - name: last_active_after
          in: query
          description: Only users last active after this time.
          schema: { type: string, format: date-time }
        - name: last_active_before
          in: query
          description: Only users last active before this time.
          schema: { type: string, format: date-time }
      responses:
        "200":
          description: A page of users.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/UserPage" }
              example:
                data:
                  - &user
                    id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    external_id: user_42
                    properties: { language: tr }
                    tags: { plan: pro }
                    first_seen_at: "2027-01-04T09:30:00.000Z"
                    last_active_at: "2027-01-04T09:30:00.000Z"
                    session_count: 1
                    usage_seconds: 95
                    merged_into: null
                    created_at: "2027-01-04T09:30:00.000Z"
                    updated_at: "2027-01-04T09:30:00.000Z"
                    subscription_count: 1
                    channels: [ios_push]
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
      operationId: users.upsert
      tags: [users]
      summary: Create or update a user
      description: >-
        Finds the user by external id, or creates one, and answers 201 either way. Tags and properties are merged key by
        key, and subscriptions are matched by token. An alias that another user holds is a conflict.
      x-scopes: [users:write]
      parameters:
        - { $ref: "./common.yaml#/components/parameters/IdempotencyKey" }
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/UserInput" }
            example:
              external_id: user_42
              identity: { crm_id: C-1001 }
              properties: { language: tr }
              tags: { plan: pro }
              subscriptions:
                - &newSubscription
                  channel: ios_push
                  token: "4f1c9a7e2b6d8035c1e7a9b3d5f70246e8a0c2d4f6b81937a5c7e9d1b3f50864"
                  device: &device
                    model: iPhone 16
                    os: iOS
                    os_version: "18.2"
                    locale: tr-TR
                    timezone: Europe/Istanbul
      responses:
        "201":
          description: The user.
          headers:
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
            Idempotent-Replayed: { $ref: "./common.yaml#/components/headers/IdempotentReplayed" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/UserDetail" }
              example: &userDetail
                id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                external_id: user_42
                properties: { language: tr }
                tags: { plan: pro }
                first_seen_at: "2027-01-04T09:30:00.000Z"
                last_active_at: "2027-01-04T09:30:00.000Z"
                session_count: 1
                usage_seconds: 95
                merged_into: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T09:30:00.000Z"
                subscription_count: 1
                channels: [ios_push]
                aliases: [{ label: crm_id, value: C-1001 }]
                subscriptions:
                  - &subscription
                    id: sub_01JGKX2C5H7K9N1P4R6T8W0X2Y
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    user_id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
                    channel: ios_push
                    token: "4f1c9a7e2b6d8035c1e7a9b3d5f70246e8a0c2d4f6b81937a5c7e9d1b3f50864"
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
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": &conflict { $ref: "./errors.yaml#/components/responses/Conflict" }
        "422": &unprocessable { $ref: "./errors.yaml#/components/responses/Unprocessable" }
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/users/search:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
    post:
      operationId: users.search
      tags: [users]
      summary: Search users
      description: Lists the users that a filter matches. The paging fields travel in the body.
      x-scopes: [users:read]
      x-pagination: cursor
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/UserSearchInput" }
            example: { definition: { all: [{ field: tag:plan, op: eq, value: pro }] }, limit: 50 }
      responses:
        "200":
          description: A page of users.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/UserPage" }
              example: { data: [*user], next_cursor: null, has_more: false }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/users/by/{label}/{value}:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - { $ref: "./common.yaml#/components/parameters/UserLabel" }
      - { $ref: "./common.yaml#/components/parameters/UserValue" }
    get:
      operationId: users.getByAlias
      tags: [users]
      summary: Get a user
      description: Finds a user by any of their ids, and returns them with their aliases and subscriptions.
      x-scopes: [users:read]
      responses:
        "200":
          description: The user.
          headers: *headers
          content:
            application/json: { schema: { $ref: "#/components/schemas/UserDetail" }, example: *userDetail }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    patch:
      operationId: users.update
      tags: [users]
      summary: Update a user
      description: >-
        Merges tags and properties key by key, and adds `deltas` to the counters. A repeated request adds them again.
      x-scopes: [users:write]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/UserPatchInput" }
            example: { tags: { plan: pro, trial: null }, deltas: { session_count: 1, session_time: 95 } }
      responses:
        "200":
          description: The user.
          headers: *headers
          content:
            application/json: { schema: { $ref: "#/components/schemas/UserDetail" }, example: *userDetail }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    delete:
      operationId: users.delete
      tags: [users]
      summary: Delete a user
      description: Erases the user and their subscriptions. Their events stay, with no properties and no link to them.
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

  /v1/apps/{app_id}/users/by/{label}/{value}/identity:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - { $ref: "./common.yaml#/components/parameters/UserLabel" }
      - { $ref: "./common.yaml#/components/parameters/UserValue" }
    get:
      operationId: users.getIdentity
      tags: [users]
      summary: Get a user's ids
      description: Returns the user's own id, external id and aliases.
      x-scopes: [users:read]
      responses:
        "200":
          description: The user's ids.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/UserIdentity" }
              example: { identity: { hs_id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X, external_id: user_42, crm_id: C-1001 } }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    patch:
      operationId: users.addAliases
      tags: [users]
      summary: Add aliases to a user
      description: >-
        A user has one value for each label, so a label that is already set is overwritten. `hs_id` cannot be set, and
        an alias that another user holds is a conflict.
      x-scopes: [users:write]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/UserIdentityInput" }
            example: { identity: { crm_id: C-1001 } }
      responses:
        "200":
          description: The user.
          headers: *headers
          content:
            application/json: { schema: { $ref: "#/components/schemas/UserDetail" }, example: *userDetail }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/users/by/{label}/{value}/identity/{alias_label}:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - { $ref: "./common.yaml#/components/parameters/UserLabel" }
      - { $ref: "./common.yaml#/components/parameters/UserValue" }
      - name: alias_label
        in: path
        required: true
        description: The label of the alias to remove.
        schema: { $ref: "./common.yaml#/components/schemas/AliasLabel" }
        example: crm_id
    delete:
      operationId: users.removeAlias
      tags: [users]
      summary: Remove an alias
      description: The user can no longer be found by it, and another user may take it.
      x-scopes: [users:write]
      responses:
        "200":
          description: The user.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/UserDetail" }
              example:
                id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                external_id: user_42
                properties: { language: tr }
                tags: { plan: pro }
                first_seen_at: "2027-01-04T09:30:00.000Z"
                last_active_at: "2027-01-04T09:30:00.000Z"
                session_count: 1
                usage_seconds: 95
                merged_into: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T09:30:00.000Z"
                subscription_count: 1
                channels: [ios_push]
                aliases: []
                subscriptions: [*subscription]
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/users/by/{label}/{value}/export:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - { $ref: "./common.yaml#/components/parameters/UserLabel" }
      - { $ref: "./common.yaml#/components/parameters/UserValue" }
    get:
      operationId: users.export
      tags: [users]
      summary: Export a user's data
      description: >-
        Returns the user with their subscriptions and recent events, to answer a request for personal data. It has a
        narrower rate limit of its own.
      x-scopes: [users:read]
      x-rate-limit: { requests: 5, seconds: 300 }
      responses:
        "200":
          description: The user's data.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/UserExport" }
              example:
                exported_at: "2027-01-04T09:30:01.000Z"
                user: *userDetail
                events:
                  - id: evt_01JGKX7F8M0P2R4S7V9X1Z3A5B
                    user_id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
                    subscription_id: null
                    name: purchase
                    properties: { order_id: "1001" }
                    value: 49.9
                    source: api
                    occurred_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/users/by/{label}/{value}/subscriptions:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - { $ref: "./common.yaml#/components/parameters/UserLabel" }
      - { $ref: "./common.yaml#/components/parameters/UserValue" }
    post:
      operationId: users.addSubscription
      tags: [users]
      summary: Add a subscription to a user
      description: If the app already has the token, that subscription is updated and moves to this user.
      x-scopes: [users:write]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "./subscriptions.yaml#/components/schemas/SubscriptionInput" }
            example: *newSubscription
      responses:
        "201":
          description: The subscription.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "./subscriptions.yaml#/components/schemas/Subscription" }
              example: *subscription
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "422": *unprocessable
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  schemas:
    UserSortOrder:
      description: "The time that users are ordered by: oldest first, or with a `-` newest first."
      type: string
      enum: [created_at, "-created_at", last_active_at, "-last_active_at"]
    User:
      description: A person that you send to.
      type: object
      required:
        - id
        - app_id
        - external_id
        - properties
        - tags
        - first_seen_at
        - last_active_at
        - session_count
        - usage_seconds
        - merged_into
        - created_at
        - updated_at
        - subscription_count
        - channels
      properties:
        id: { type: string, description: "The user's own id, which has the label `hs_id`." }
        app_id: { type: string }
        external_id: { type: [string, "null"], description: Your own id for the user. Null while they are anonymous. }
        properties: { $ref: "./common.yaml#/components/schemas/Properties" }
        tags: { $ref: "./common.yaml#/components/schemas/Tags" }
        first_seen_at: { type: string, format: date-time }
        last_active_at: { type: string, format: date-time }
        session_count: { type: integer, format: int64, description: How many sessions they have had. }
        usage_seconds: { type: integer, format: int64, description: The total length of their sessions. }
        merged_into: { type: [string, "null"], description: The id of the user that this one became part of. }
        created_at: { type: string, format: date-time }
        updated_at: { type: string, format: date-time }
        subscription_count: { type: integer, format: int64 }
        channels:
          type: array
          items: { $ref: "./common.yaml#/components/schemas/Channel" }
          description: The channels of their subscriptions.
    UserAlias:
      description: Another id of a user.
      type: object
      required: [label, value]
      properties:
        label: { type: string, description: The kind of id. }
        value: { type: string, description: The id. }
    UserDetail:
      description: A user with their aliases and subscriptions.
      type: object
      allOf: [{ $ref: "#/components/schemas/User" }]
      required: [aliases, subscriptions]
      properties:
        aliases: { type: array, items: { $ref: "#/components/schemas/UserAlias" } }
        subscriptions: { type: array, items: { $ref: "./subscriptions.yaml#/components/schemas/Subscription" } }
    UserPage:
      description: A page of users.
      type: object
      allOf: [{ $ref: "./common.yaml#/components/schemas/Page" }]
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/User" } }
    AliasMap:
      description: Ids to give a user, by label.
      type: object
      maxProperties: 20
      propertyNames: { $ref: "./common.yaml#/components/schemas/AliasLabel" }
      additionalProperties: { type: string, minLength: 1, maxLength: 255 }
    UserIdentity:
      description: Every id of a user.
      type: object
      required: [identity]
      properties:
        identity:
          type: object
          additionalProperties: { type: string }
          description: "The ids by label: `hs_id`, `external_id` if there is one, and each alias."
    UserIdentityInput:
      description: Aliases to add to a user.
      type: object
      additionalProperties: false
      required: [identity]
      properties:
        identity: { $ref: "#/components/schemas/AliasMap" }
    UserInput:
      description: A user to create or update. It needs `external_id`, here or in `identity`.
      type: object
      additionalProperties: false
      properties:
        external_id: { $ref: "./common.yaml#/components/schemas/ExternalId" }
        identity:
          $ref: "#/components/schemas/AliasMap"
          description: Ids by label. Each but `external_id` becomes an alias.
        properties: { $ref: "./common.yaml#/components/schemas/Properties" }
        tags: { $ref: "./common.yaml#/components/schemas/Tags" }
        subscriptions:
          type: array
          maxItems: 20
          items: { $ref: "./subscriptions.yaml#/components/schemas/SubscriptionInput" }
          description: Subscriptions to add or update.
        idempotency_key:
          $ref: "./common.yaml#/components/schemas/IdempotencyKey"
          description: The same as the `Idempotency-Key` header. If both are sent, they must be equal.
    UserSearchInput:
      description: A search for users.
      type: object
      additionalProperties: false
      required: [definition]
      properties:
        definition: { $ref: "./segments.yaml#/components/schemas/FilterInput" }
        limit:
          type: integer
          format: int32
          minimum: 1
          maximum: 200
          default: 50
          description: The most items on a page.
        cursor: { type: string, minLength: 1, description: The `next_cursor` of the page before. }
        sort:
          $ref: "#/components/schemas/UserSortOrder"
          description: The order of the list. The default, `-created_at`, is newest first.
    TagsPatch:
      description: Tags to set. Null removes a tag.
      type: object
      propertyNames: { minLength: 1, maxLength: 64 }
      additionalProperties: { type: [string, "null"], maxLength: 255 }
    Purchase:
      description: Something that a user bought.
      type: object
      required: [sku, amount]
      properties:
        sku: { type: string, minLength: 1, maxLength: 100, description: Your id for the product. }
        amount: { type: number, format: double, minimum: 0, description: The price. }
        iso: { type: string, minLength: 3, maxLength: 3, description: The ISO 4217 currency code. }
        count:
          type: integer
          format: int64
          minimum: 1
          maximum: 1000
          description: How many were bought. Left out, it is 1.
    PurchaseInput:
      description: A purchase to record.
      type: object
      allOf: [{ $ref: "#/components/schemas/Purchase" }]
      unevaluatedProperties: false
    UserDeltas:
      description: Amounts to add to a user's counters.
      type: object
      properties:
        session_count:
          type: integer
          format: int64
          minimum: -1000000
          maximum: 1000000
          description: Added to `session_count`.
        session_time:
          type: integer
          format: int64
          minimum: 0
          maximum: 31536000
          description: Seconds added to `usage_seconds`.
        purchases:
          type: array
          maxItems: 100
          items: { $ref: "#/components/schemas/Purchase" }
          description: Purchases to record.
    UserDeltasInput:
      description: Amounts that your server adds to a user's counters.
      type: object
      allOf: [{ $ref: "#/components/schemas/UserDeltas" }]
      unevaluatedProperties: false
      properties:
        purchases:
          type: array
          maxItems: 100
          items: { $ref: "#/components/schemas/PurchaseInput" }
          description: Purchases to record.
    UserPatch:
      description: Changes to a user.
      type: object
      properties:
        properties:
          $ref: "./common.yaml#/components/schemas/Properties"
          description: Properties to set. Null removes a property.
        tags: { $ref: "#/components/schemas/TagsPatch" }
        deltas: { $ref: "#/components/schemas/UserDeltas" }
    UserPatchInput:
      description: Changes that your server makes to a user.
      type: object
      allOf: [{ $ref: "#/components/schemas/UserPatch" }]
      unevaluatedProperties: false
      properties:
        deltas: { $ref: "#/components/schemas/UserDeltasInput" }
    UserExport:
      description: The data held about a user.
      type: object
      required: [exported_at, user, events]
      properties:
        exported_at: { type: string, format: date-time }
        user: { $ref: "#/components/schemas/UserDetail" }
        events:
          type: array
          items: { $ref: "./events.yaml#/components/schemas/UserEvent" }
          description: Their recent events.
