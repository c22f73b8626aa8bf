tags:
  - name: apiKeys
    description: The keys with which your servers call an app.

paths:
  /v1/apps/{app_id}/api-keys:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: apiKeys.list
      tags: [apiKeys]
      summary: List API keys
      description: Lists the app's keys, revoked ones included.
      x-scopes: [admin]
      x-pagination: array
      responses:
        "200":
          description: The keys.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ApiKeyList" }
              example:
                data:
                  - id: key_01JGKX1B3D5F7H9K2M4P6R8T0V
                    org_id: org_01JGKX1B3D5F7H9K2M4P6R8T0V
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    name: Order service
                    prefix: hs_live_exampl
                    scopes:
                      - notifications:write
                    ip_allowlist: []
                    created_by: null
                    last_used_at: null
                    expires_at: null
                    revoked_at: null
                    rotated_at: null
                    created_at: "2027-01-04T09:30:00.000Z"
        "400": &badRequest { $ref: "./errors.yaml#/components/responses/BadRequest" }
        "401": &unauthenticated { $ref: "./errors.yaml#/components/responses/Unauthenticated" }
        "403": &forbidden { $ref: "./errors.yaml#/components/responses/Forbidden" }
        "404": &notFound { $ref: "./errors.yaml#/components/responses/NotFound" }
        "429": &tooManyRequests { $ref: "./errors.yaml#/components/responses/TooManyRequests" }
        "500": &internalError { $ref: "./errors.yaml#/components/responses/InternalError" }
        "503": &unavailable { $ref: "./errors.yaml#/components/responses/Unavailable" }
    post:
      operationId: apiKeys.create
      tags: [apiKeys]
      summary: Create an API key
      description: The key is bound to the app. A test key can create only test keys.
      x-scopes: [admin]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ApiKeyInput" }
            example:
              name: Order service
              scopes:
                - notifications:write
      responses:
        "201":
          description: The key, with its secret.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ApiKeyWithSecret" }
              example:
                id: key_01JGKX1B3D5F7H9K2M4P6R8T0V
                org_id: org_01JGKX1B3D5F7H9K2M4P6R8T0V
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Order service
                prefix: hs_live_exampl
                scopes:
                  - notifications:write
                ip_allowlist: []
                created_by: null
                last_used_at: null
                expires_at: null
                revoked_at: null
                rotated_at: null
                created_at: "2027-01-04T09:30:00.000Z"
                key: hs_live_example
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/api-keys/{key_id}:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - {
          name: key_id,
          in: path,
          required: true,
          description: The API key.,
          schema: { type: string, minLength: 1 },
          example: key_01JGKX1B3D5F7H9K2M4P6R8T0V,
        }
    patch:
      operationId: apiKeys.update
      tags: [apiKeys]
      summary: Update an API key
      description: The secret stays the same. A revoked key cannot be changed.
      x-scopes: [admin]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ApiKeyPatch" }
            example:
              name: Order service
      responses:
        "200":
          description: The key.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ApiKey" }
              example:
                id: key_01JGKX1B3D5F7H9K2M4P6R8T0V
                org_id: org_01JGKX1B3D5F7H9K2M4P6R8T0V
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Order service
                prefix: hs_live_exampl
                scopes:
                  - notifications:write
                ip_allowlist: []
                created_by: null
                last_used_at: null
                expires_at: null
                revoked_at: null
                rotated_at: null
                created_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": &conflict { $ref: "./errors.yaml#/components/responses/Conflict" }
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    delete:
      operationId: apiKeys.revoke
      tags: [apiKeys]
      summary: Revoke an API key
      description: The key stops working at once and for good.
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

  /v1/apps/{app_id}/api-keys/{key_id}/rotate:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - {
          name: key_id,
          in: path,
          required: true,
          description: The API key.,
          schema: { type: string, minLength: 1 },
          example: key_01JGKX1B3D5F7H9K2M4P6R8T0V,
        }
    post:
      operationId: apiKeys.rotate
      tags: [apiKeys]
      summary: Rotate an API key
      description: Gives the key a new secret. The old one stops working at once.
      x-scopes: [admin]
      responses:
        "200":
          description: The key, with its new secret.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ApiKeyWithSecret" }
              example:
                id: key_01JGKX1B3D5F7H9K2M4P6R8T0V
                org_id: org_01JGKX1B3D5F7H9K2M4P6R8T0V
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Order service
                prefix: hs_live_exampl
                scopes:
                  - notifications:write
                ip_allowlist: []
                created_by: null
                last_used_at: null
                expires_at: null
                revoked_at: null
                rotated_at: "2027-01-04T09:30:00.000Z"
                created_at: "2027-01-04T09:30:00.000Z"
                key: hs_live_example
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  schemas:
    Scope:
      description: A right of an API key. `admin` includes all the others.
      type: string
      x-open-enum: true
      enum: [admin, notifications:write, users:read, users:write, events:write, segments:read, analytics:read]
    ApiKey:
      description: An API key, without its secret.
      type: object
      required:
        [
          id,
          org_id,
          app_id,
          name,
          prefix,
          scopes,
          ip_allowlist,
          created_by,
          last_used_at,
          expires_at,
          revoked_at,
          rotated_at,
          created_at,
        ]
      properties:
        id: { type: string }
        org_id: { type: string }
        app_id: { type: [string, "null"], description: Null for an organization-wide key. }
        name: { type: string }
        prefix: { type: string, description: "The first characters of the secret, to recognise it by." }
        scopes: { type: array, items: { $ref: "#/components/schemas/Scope" } }
        ip_allowlist:
          {
            type: array,
            items: { type: string },
            description: The addresses and CIDR ranges that may use the key. Empty allows any.,
          }
        created_by: { type: [string, "null"] }
        last_used_at: { type: [string, "null"], format: date-time }
        expires_at: { type: [string, "null"], format: date-time }
        revoked_at: { type: [string, "null"], format: date-time }
        rotated_at: { type: [string, "null"], format: date-time }
        created_at: { type: string, format: date-time }
    ApiKeyWithSecret:
      description: An API key with its secret, which is shown only this once.
      type: object
      allOf: [{ $ref: "#/components/schemas/ApiKey" }]
      required: [key]
      properties:
        key: { type: string, description: The secret. }
    ApiKeyList:
      description: All API keys of an app.
      type: object
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/ApiKey" } }
    ApiKeyEnvironment:
      description: What a `test` key sends reaches only test devices, and uses no quota.
      type: string
      enum: [live, test]
    ApiKeyInput:
      description: A new API key.
      type: object
      additionalProperties: false
      required: [name, scopes]
      properties:
        name: { type: string, minLength: 2, maxLength: 100 }
        scopes: { type: array, minItems: 1, maxItems: 7, items: { $ref: "#/components/schemas/Scope" } }
        environment: { $ref: "#/components/schemas/ApiKeyEnvironment", default: live }
        expires_at:
          { type: [string, "null"], format: date-time, description: When the key stops working. Null means never. }
        ip_allowlist:
          {
            type: array,
            maxItems: 50,
            items: { type: string, maxLength: 64 },
            description: The addresses and CIDR ranges that may use the key. Empty allows any.,
          }
    ApiKeyPatch:
      description: Changes to an API key.
      type: object
      additionalProperties: false
      properties:
        name: { type: string, minLength: 2, maxLength: 100 }
        scopes: { type: array, minItems: 1, maxItems: 7, items: { $ref: "#/components/schemas/Scope" } }
        expires_at:
          { type: [string, "null"], format: date-time, description: When the key stops working. Null means never. }
        ip_allowlist:
          {
            type: array,
            maxItems: 50,
            items: { type: string, maxLength: 64 },
            description: The addresses and CIDR ranges that may use the key. Empty allows any.,
          }
