tags:
  - name: identityKeys
    description: The public keys that verify the ES256 tokens of your users.

paths:
  /v1/apps/{app_id}/identity-keys:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: identityKeys.list
      tags: [identityKeys]
      summary: List identity keys
      description: Revoked keys are included.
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
              schema: { $ref: "#/components/schemas/IdentityKeyList" }
              example:
                data:
                  - id: idk_01JGKX1B3D5F7H9K2M4P6R8T0V
                    kid: 2027-01
                    alg: ES256
                    public_jwk:
                      kty: EC
                      x: 59VLgzbQqIvLAdp9b2QpbDCZqcsUsVnAA96U4cuu3v0
                      "y": "-KVtPpFOfYHW6Y5lJUGqsVeQa5MWgx7ljBbQb6vNaTQ"
                      crv: P-256
                    label: null
                    created_at: "2027-01-04T09:30:00.000Z"
                    revoked_at: null
        "400": &badRequest { $ref: "./errors.yaml#/components/responses/BadRequest" }
        "401": &unauthenticated { $ref: "./errors.yaml#/components/responses/Unauthenticated" }
        "403": &forbidden { $ref: "./errors.yaml#/components/responses/Forbidden" }
        "404": &notFound { $ref: "./errors.yaml#/components/responses/NotFound" }
        "429": &tooManyRequests { $ref: "./errors.yaml#/components/responses/TooManyRequests" }
        "500": &internalError { $ref: "./errors.yaml#/components/responses/InternalError" }
        "503": &unavailable { $ref: "./errors.yaml#/components/responses/Unavailable" }
    post:
      operationId: identityKeys.create
      tags: [identityKeys]
      summary: Register an identity key
      description: Send exactly one of `public_jwk` and `public_key_pem`. A private key is refused.
      x-scopes: [admin]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/IdentityKeyInput" }
            example:
              kid: 2027-01
              public_jwk:
                kty: EC
                x: 59VLgzbQqIvLAdp9b2QpbDCZqcsUsVnAA96U4cuu3v0
                "y": "-KVtPpFOfYHW6Y5lJUGqsVeQa5MWgx7ljBbQb6vNaTQ"
                crv: P-256
      responses:
        "201":
          description: The key.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/IdentityKey" }
              example:
                id: idk_01JGKX1B3D5F7H9K2M4P6R8T0V
                kid: 2027-01
                alg: ES256
                public_jwk:
                  kty: EC
                  x: 59VLgzbQqIvLAdp9b2QpbDCZqcsUsVnAA96U4cuu3v0
                  "y": "-KVtPpFOfYHW6Y5lJUGqsVeQa5MWgx7ljBbQb6vNaTQ"
                  crv: P-256
                label: null
                created_at: "2027-01-04T09:30:00.000Z"
                revoked_at: null
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": &conflict { $ref: "./errors.yaml#/components/responses/Conflict" }
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/identity-keys/{key_id}:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - {
          name: key_id,
          in: path,
          required: true,
          description: The identity key.,
          schema: { type: string, minLength: 1 },
          example: idk_01JGKX1B3D5F7H9K2M4P6R8T0V,
        }
    delete:
      operationId: identityKeys.revoke
      tags: [identityKeys]
      summary: Revoke an identity key
      description: Tokens signed with it are refused from now on.
      x-scopes: [admin]
      responses:
        "200":
          description: The revoked key.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/IdentityKey" }
              example:
                id: idk_01JGKX1B3D5F7H9K2M4P6R8T0V
                kid: 2027-01
                alg: ES256
                public_jwk:
                  kty: EC
                  x: 59VLgzbQqIvLAdp9b2QpbDCZqcsUsVnAA96U4cuu3v0
                  "y": "-KVtPpFOfYHW6Y5lJUGqsVeQa5MWgx7ljBbQb6vNaTQ"
                  crv: P-256
                label: null
                created_at: "2027-01-04T09:30:00.000Z"
                revoked_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  schemas:
    IdentityKeyAlgorithm:
      description: The signature algorithm.
      type: string
      x-open-enum: true
      enum: [ES256]
    IdentityKey:
      description: A P-256 public key.
      type: object
      required: [id, kid, alg, public_jwk, label, created_at, revoked_at]
      properties:
        id: { type: string }
        kid: { type: string, description: What a token names the key by. }
        alg: { $ref: "#/components/schemas/IdentityKeyAlgorithm" }
        public_jwk: { type: object, additionalProperties: { type: string }, description: The key as a JWK. }
        label: { type: [string, "null"] }
        created_at: { type: string, format: date-time }
        revoked_at: { type: [string, "null"], format: date-time }
    IdentityKeyList:
      description: All identity keys of an app.
      type: object
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/IdentityKey" } }
    IdentityKeyInput:
      description: A P-256 public key to register.
      type: object
      additionalProperties: false
      properties:
        kid:
          {
            type: string,
            minLength: 1,
            maxLength: 64,
            pattern: "^[A-Za-z0-9._-]+$",
            description: What tokens will name the key by. One is made if you give none.,
          }
        label: { type: string, maxLength: 80 }
        public_jwk: { type: object, additionalProperties: true, description: The key as a JWK. }
        public_key_pem: { type: string, maxLength: 4000, description: The key as PEM. }
