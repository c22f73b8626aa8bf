tags:
  - name: apps
    description: An app holds one audience, with its own users, messages and keys.

paths:
  /v1/apps:
    get:
      operationId: apps.list
      tags: [apps]
      summary: List apps
      description: Lists the organization's apps.
      x-scopes: [admin]
      x-org-key: true
      x-pagination: array
      responses:
        "200":
          description: The apps.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AppList" }
              example:
                data:
                  - id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    org_id: org_01JGKX1B3D5F7H9K2M4P6R8T0V
                    name: Shop
                    slug: shop
                    default_language: en
                    timezone: Europe/Istanbul
                    icon_url: null
                    platform_flags:
                      ios: true
                      android: true
                    settings:
                      identityVerificationRequired: true
                    status: active
                    identity_verification_mode: hmac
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
      operationId: apps.create
      tags: [apps]
      summary: Create an app
      description: Counts against the plan's quota of apps. Identity verification starts switched on.
      x-scopes: [admin]
      x-org-key: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AppInput" }
            example:
              name: Shop
              timezone: Europe/Istanbul
              platform_flags:
                ios: true
                android: true
      responses:
        "201":
          description: The app.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/App" }
              example: &app
                id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                org_id: org_01JGKX1B3D5F7H9K2M4P6R8T0V
                name: Shop
                slug: shop
                default_language: en
                timezone: Europe/Istanbul
                icon_url: null
                platform_flags:
                  ios: true
                  android: true
                settings:
                  identityVerificationRequired: true
                status: active
                identity_verification_mode: hmac
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": &conflict { $ref: "./errors.yaml#/components/responses/Conflict" }
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: apps.get
      tags: [apps]
      summary: Get an app
      description: Gives the app with its settings.
      x-scopes: [users:read]
      responses:
        "200":
          description: The app.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/App" }
              example: *app
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    patch:
      operationId: apps.update
      tags: [apps]
      summary: Update an app
      description: "`platform_flags` and `settings` are merged key by key."
      x-scopes: [admin]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AppPatch" }
            example:
              settings:
                quietHours:
                  start: "22:00"
                  end: "08:00"
                  timezoneMode: user
      responses:
        "200":
          description: The app.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/App" }
              example:
                id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                org_id: org_01JGKX1B3D5F7H9K2M4P6R8T0V
                name: Shop
                slug: shop
                default_language: en
                timezone: Europe/Istanbul
                icon_url: null
                platform_flags:
                  ios: true
                  android: true
                settings:
                  identityVerificationRequired: true
                  quietHours:
                    start: "22:00"
                    end: "08:00"
                    timezoneMode: user
                status: active
                identity_verification_mode: hmac
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  schemas:
    PlatformFlags:
      description: The platforms that an app uses.
      type: object
      properties:
        ios: { type: boolean }
        android: { type: boolean }
        web: { type: boolean }
        email: { type: boolean }
        sms: { type: boolean }
    PlatformFlagsInput:
      description: The platforms that an app uses.
      type: object
      allOf: [{ $ref: "#/components/schemas/PlatformFlags" }]
      unevaluatedProperties: false
    IdentityVerificationMode:
      description: "Which proof of a user clients may give: an `identity_hash`, an ES256 token, or either."
      type: string
      x-open-enum: true
      enum: [hmac, jwt, both]
    App:
      description: One audience, with its settings.
      type: object
      required:
        [
          id,
          org_id,
          name,
          slug,
          default_language,
          timezone,
          icon_url,
          platform_flags,
          settings,
          status,
          identity_verification_mode,
          created_at,
          updated_at,
        ]
      properties:
        id: { type: string }
        org_id: { type: string }
        name: { type: string }
        slug: { type: string }
        default_language: { type: string, description: The language of users who have none. }
        timezone: { type: string, description: "An IANA time zone, such as `Europe/Istanbul`." }
        icon_url: { type: [string, "null"] }
        platform_flags: { $ref: "#/components/schemas/PlatformFlags" }
        settings: { $ref: "./app-settings.yaml#/components/schemas/AppSettings" }
        status: { $ref: "./organization.yaml#/components/schemas/AccountStatus" }
        identity_verification_mode: { $ref: "#/components/schemas/IdentityVerificationMode" }
        created_at: { type: string, format: date-time }
        updated_at: { type: string, format: date-time }
    AppList:
      description: All apps.
      type: object
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/App" } }
    AppInput:
      description: A new app.
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: { type: string, minLength: 2, maxLength: 100 }
        slug:
          {
            type: string,
            pattern: "^[a-z0-9](?:[a-z0-9-]{0,46}[a-z0-9])?$",
            description: "Unique in the organization, and never changes. The default comes from the name.",
          }
        platform_flags: { $ref: "#/components/schemas/PlatformFlagsInput" }
        default_language:
          { type: string, minLength: 2, maxLength: 10, default: en, description: The language of users who have none. }
        timezone:
          {
            type: string,
            minLength: 1,
            maxLength: 64,
            default: UTC,
            description: "An IANA time zone, such as `Europe/Istanbul`.",
          }
    AppPatch:
      description: Changes to an app.
      type: object
      additionalProperties: false
      properties:
        name: { type: string, minLength: 2, maxLength: 100 }
        platform_flags: { $ref: "#/components/schemas/PlatformFlagsInput" }
        icon_url: { type: [string, "null"], maxLength: 500, format: uri }
        default_language: { type: string, minLength: 2, maxLength: 10 }
        timezone:
          { type: string, minLength: 1, maxLength: 64, description: "An IANA time zone, such as `Europe/Istanbul`." }
        settings: { $ref: "./app-settings.yaml#/components/schemas/AppSettingsInput" }
        identity_verification_mode: { $ref: "#/components/schemas/IdentityVerificationMode" }
