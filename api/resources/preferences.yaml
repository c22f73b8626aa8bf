tags:
  - name: preferences
    description: Categories of messages, and which of them each user wants.

paths:
  /v1/apps/{app_id}/categories:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
    get:
      operationId: preferences.listCategories
      tags: [preferences]
      summary: List categories
      description: Lists every category of the app, in the order of `position`.
      x-scopes: [users:read]
      x-pagination: array
      responses:
        "200":
          description: The categories.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CategoryList" }
              example:
                data:
                  - &category
                    id: cat_01JGKXEP5V7X9Z1A4C6E8G0H2J
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    key: offers
                    name: { en: Offers, tr: Fırsatlar }
                    description: {}
                    channels: null
                    default_opted_in: true
                    position: 0
                    opted_out_users: 1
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
      operationId: preferences.createCategory
      tags: [preferences]
      summary: Create a category
      description: Adds a kind of message that users can opt in to or out of. A key that is taken is a conflict.
      x-scopes: [admin]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CategoryInput" }
            example: { key: offers, name: { en: Offers, tr: Fırsatlar } }
      responses:
        "201":
          description: The category.
          headers: *headers
          content:
            application/json: { schema: { $ref: "#/components/schemas/Category" }, example: *category }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": { $ref: "./errors.yaml#/components/responses/Conflict" }
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/categories/{category_id}:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - name: category_id
        in: path
        required: true
        description: The category, by id and not by key.
        schema: { type: string, minLength: 1 }
        example: cat_01JGKXEP5V7X9Z1A4C6E8G0H2J
    patch:
      operationId: preferences.updateCategory
      tags: [preferences]
      summary: Update a category
      description: Changes the fields that are sent. The key cannot change.
      x-scopes: [admin]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CategoryPatchInput" }
            example: { name: { en: Offers, tr: Fırsatlar }, position: 0 }
      responses:
        "200":
          description: The category.
          headers: *headers
          content:
            application/json: { schema: { $ref: "#/components/schemas/Category" }, example: *category }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    delete:
      operationId: preferences.deleteCategory
      tags: [preferences]
      summary: Delete a category
      description: Deletes the category and every user's choices for it.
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

  /v1/apps/{app_id}/users/by/{label}/{value}/preferences:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - { $ref: "./common.yaml#/components/parameters/UserLabel" }
      - { $ref: "./common.yaml#/components/parameters/UserValue" }
    get:
      operationId: preferences.getUser
      tags: [preferences]
      summary: Get a user's preferences
      description: >-
        Returns what applies for each category, and a further row for each choice about one channel. A choice for one
        channel beats a choice for all, which beats the category's default.
      x-scopes: [users:read]
      responses:
        "200":
          description: The user's preferences.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/UserPreferences" }
              example: &preferences
                user_id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
                data:
                  - category: offers
                    channel: null
                    opted_in: false
                    explicit: true
                    source: api
                    updated_at: "2027-01-04T09:30:00.000Z"
                categories: [*category]
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    put:
      operationId: preferences.setUser
      tags: [preferences]
      summary: Set a user's preferences
      description: Changes only the pairs of category and channel that are listed. An unknown category is a 404.
      x-scopes: [users:write]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/UserPreferencesInput" }
            example: { preferences: [{ category: offers, opted_in: false }] }
      responses:
        "200":
          description: The user's preferences.
          headers: *headers
          content:
            application/json: { schema: { $ref: "#/components/schemas/UserPreferences" }, example: *preferences }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  schemas:
    CategoryName:
      description: The name that users see, by two-letter language code.
      type: object
      x-ordered: true
      minProperties: 1
      propertyNames: { pattern: "^[a-z]{2}$" }
      additionalProperties: { type: string, minLength: 1, maxLength: 120 }
    CategoryDescription:
      description: The explanation that users see, by two-letter language code.
      type: object
      x-ordered: true
      propertyNames: { pattern: "^[a-z]{2}$" }
      additionalProperties: { type: string, maxLength: 240 }
    Category:
      description: A kind of message that users can opt in to or out of.
      type: object
      required:
        - id
        - app_id
        - key
        - name
        - description
        - channels
        - default_opted_in
        - position
        - opted_out_users
        - created_at
        - updated_at
      properties:
        id: { type: string }
        app_id: { type: string }
        key: { type: string, description: Names the category in messages and preferences. }
        name: { $ref: "#/components/schemas/CategoryName" }
        description: { $ref: "#/components/schemas/CategoryDescription" }
        channels:
          type: [array, "null"]
          items: { $ref: "./common.yaml#/components/schemas/Channel" }
          description: The channels that it applies to. Null means all.
        default_opted_in: { type: boolean, description: Whether a user who has made no choice gets its messages. }
        position: { type: integer, format: int32, description: "Its place in the list, lowest first." }
        opted_out_users: { type: integer, format: int64, description: How many users opted out of it. }
        created_at: { type: string, format: date-time }
        updated_at: { type: string, format: date-time }
    CategoryList:
      description: The categories of an app.
      type: object
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/Category" } }
    CategoryInput:
      description: A category to create.
      type: object
      additionalProperties: false
      required: [key, name]
      properties:
        key:
          type: string
          minLength: 1
          maxLength: 64
          pattern: ^[a-z0-9_-]+$
          description: Names the category in messages and preferences. It cannot change.
        name: { $ref: "#/components/schemas/CategoryName" }
        description: { $ref: "#/components/schemas/CategoryDescription" }
        channels:
          type: [array, "null"]
          minItems: 1
          maxItems: 5
          items: { $ref: "./common.yaml#/components/schemas/Channel" }
          description: The channels that it applies to. Null means all.
        default_opted_in:
          type: boolean
          default: true
          description: Whether a user who has made no choice gets its messages.
        position:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000
          default: 0
          description: Its place in the list, lowest first.
    CategoryPatchInput:
      description: Changes to a category.
      type: object
      additionalProperties: false
      properties:
        name: { $ref: "#/components/schemas/CategoryName" }
        description: { $ref: "#/components/schemas/CategoryDescription" }
        channels:
          type: [array, "null"]
          minItems: 1
          maxItems: 5
          items: { $ref: "./common.yaml#/components/schemas/Channel" }
          description: The channels that it applies to. Null means all.
        default_opted_in: { type: boolean, description: Whether a user who has made no choice gets its messages. }
        position:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000
          description: Its place in the list, lowest first.
    Preference:
      description: Whether a user gets the messages of a category.
      type: object
      required: [category, channel, opted_in, explicit, source, updated_at]
      properties:
        category: { type: string, description: The key of the category. }
        channel:
          anyOf: [{ $ref: "./common.yaml#/components/schemas/Channel" }, { type: "null" }]
          description: The channel that it applies to. Null means all.
        opted_in: { type: boolean, description: Whether the user gets them. }
        explicit: { type: boolean, description: "True for a choice that was made, false for the category's default." }
        source:
          type: [string, "null"]
          description: Where the choice was made, such as `api`, `sdk` or `preference_center`.
        updated_at: { type: [string, "null"], format: date-time, description: When the choice was made. }
    PreferenceChoice:
      description: A user's choice about a category.
      type: object
      required: [category, opted_in]
      properties:
        category: { type: string, minLength: 1, maxLength: 64, description: The key of the category. }
        channel:
          anyOf: [{ $ref: "./common.yaml#/components/schemas/Channel" }, { type: "null" }]
          description: The channel that it applies to. Null or absent means all.
        opted_in: { type: boolean, description: Whether the user wants its messages. }
    PreferenceInput:
      description: A choice to record for a user.
      type: object
      allOf: [{ $ref: "#/components/schemas/PreferenceChoice" }]
      unevaluatedProperties: false
    UserPreferencesInput:
      description: Choices to record for a user.
      type: object
      additionalProperties: false
      required: [preferences]
      properties:
        preferences:
          type: array
          minItems: 1
          maxItems: 100
          items: { $ref: "#/components/schemas/PreferenceInput" }
    UserPreferences:
      description: A user's preferences, with the categories that they refer to.
      type: object
      required: [user_id, data, categories]
      properties:
        user_id: { type: string }
        data: { type: array, items: { $ref: "#/components/schemas/Preference" } }
        categories: { type: array, items: { $ref: "#/components/schemas/Category" } }
