tags:
  - name: inbox
    description: The messages that a user can read again in your app.

paths:
  /v1/apps/{app_id}/users/by/{label}/{value}/inbox:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - { $ref: "./common.yaml#/components/parameters/UserLabel" }
      - { $ref: "./common.yaml#/components/parameters/UserValue" }
    get:
      operationId: inbox.list
      tags: [inbox]
      summary: List a user's inbox
      description: Lists the messages that were sent with `add_to_inbox` and have not expired.
      x-scopes: [users:read]
      x-pagination: cursor
      parameters:
        - { $ref: "./common.yaml#/components/parameters/Limit" }
        - { $ref: "./common.yaml#/components/parameters/Cursor" }
        - { $ref: "./common.yaml#/components/parameters/Sort" }
        - { $ref: "./common.yaml#/components/parameters/Filter" }
        - name: include_archived
          in: query
          description: Also lists archived items.
          schema: { type: boolean, default: false }
      responses:
        "200":
          description: A page of items.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/InboxPage" }
              example:
                data:
                  - id: inb_01JGKXDN4T6W8Y0Z3B5D7F9G1H
                    message_id: msg_01JGKX3D6J8M0P2Q5S7V9X1Y3Z
                    title: Your order has shipped
                    body: Tap to track it.
                    url: https://example.com/orders/1001
                    image_url: null
                    data: { order_id: "1001" }
                    read: false
                    read_at: null
                    archived_at: null
                    expires_at: null
                    created_at: "2027-01-04T09:30:00.000Z"
                next_cursor: null
                has_more: false
                unread_count: 1
        "400": &badRequest { $ref: "./errors.yaml#/components/responses/BadRequest" }
        "401": &unauthenticated { $ref: "./errors.yaml#/components/responses/Unauthenticated" }
        "403": &forbidden { $ref: "./errors.yaml#/components/responses/Forbidden" }
        "404": &notFound { $ref: "./errors.yaml#/components/responses/NotFound" }
        "429": &tooManyRequests { $ref: "./errors.yaml#/components/responses/TooManyRequests" }
        "500": &internalError { $ref: "./errors.yaml#/components/responses/InternalError" }
        "503": &unavailable { $ref: "./errors.yaml#/components/responses/Unavailable" }

  /v1/apps/{app_id}/users/by/{label}/{value}/inbox/read-all:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - { $ref: "./common.yaml#/components/parameters/UserLabel" }
      - { $ref: "./common.yaml#/components/parameters/UserValue" }
    post:
      operationId: inbox.readAll
      tags: [inbox]
      summary: Mark every item as read
      description: Items that are already read keep their `read_at`.
      x-scopes: [users:write]
      x-safe-to-repeat: true
      responses:
        "200":
          description: How many items changed.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/InboxReadAll" }
              example: { updated: 1, unread_count: 0 }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/users/by/{label}/{value}/inbox/{item_id}/read:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - { $ref: "./common.yaml#/components/parameters/UserLabel" }
      - { $ref: "./common.yaml#/components/parameters/UserValue" }
      - name: item_id
        in: path
        required: true
        description: The inbox item.
        schema: { type: string, minLength: 1 }
        example: inb_01JGKXDN4T6W8Y0Z3B5D7F9G1H
    post:
      operationId: inbox.read
      tags: [inbox]
      summary: Mark an item as read
      description: Reading it again keeps the first `read_at`.
      x-scopes: [users:write]
      x-safe-to-repeat: true
      responses:
        "200":
          description: The item.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/InboxItem" }
              example:
                id: inb_01JGKXDN4T6W8Y0Z3B5D7F9G1H
                message_id: msg_01JGKX3D6J8M0P2Q5S7V9X1Y3Z
                title: Your order has shipped
                body: Tap to track it.
                url: https://example.com/orders/1001
                image_url: null
                data: { order_id: "1001" }
                read: true
                read_at: "2027-01-04T09:30:01.000Z"
                archived_at: null
                expires_at: null
                created_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/users/by/{label}/{value}/inbox/{item_id}:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - { $ref: "./common.yaml#/components/parameters/UserLabel" }
      - { $ref: "./common.yaml#/components/parameters/UserValue" }
      - name: item_id
        in: path
        required: true
        description: The inbox item.
        schema: { type: string, minLength: 1 }
        example: inb_01JGKXDN4T6W8Y0Z3B5D7F9G1H
    delete:
      operationId: inbox.archive
      tags: [inbox]
      summary: Archive an item
      description: Hides the item from the inbox. `include_archived` still lists it.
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
    InboxItem:
      description: A message in a user's inbox, as it was rendered for them.
      type: object
      required: [id, message_id, title, body, url, image_url, data, read, read_at, archived_at, expires_at, created_at]
      properties:
        id: { type: string }
        message_id: { type: [string, "null"] }
        title: { type: [string, "null"] }
        body: { type: [string, "null"] }
        url: { type: [string, "null"], description: Opened on a click. }
        image_url: { type: [string, "null"] }
        data: { type: object, additionalProperties: { type: string }, description: The `data` of the message. }
        read: { type: boolean, description: Whether it has been read. }
        read_at: { type: [string, "null"], format: date-time }
        archived_at: { type: [string, "null"], format: date-time }
        expires_at:
          type: [string, "null"]
          format: date-time
          description: When it leaves the inbox. Null means never.
        created_at: { type: string, format: date-time }
    InboxPage:
      description: A page of inbox items.
      type: object
      allOf: [{ $ref: "./common.yaml#/components/schemas/Page" }]
      required: [data, unread_count]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/InboxItem" } }
        unread_count:
          type: integer
          format: int64
          description: The unread items in the whole inbox, without archived ones.
    InboxReadAll:
      description: The result of marking an inbox as read.
      type: object
      required: [updated, unread_count]
      properties:
        updated: { type: integer, format: int64, description: How many items were unread. }
        unread_count:
          type: integer
          format: int64
          description: The unread items in the whole inbox, without archived ones.
