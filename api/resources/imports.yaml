tags:
  - name: imports
    description: Users and subscriptions loaded from a CSV file.

paths:
  /v1/apps/{app_id}/imports:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    post:
      operationId: imports.create
      tags: [imports]
      summary: Import a CSV file
      description: The rows are loaded in the background. A bad row goes into the error report, and the good rows are kept.
      x-scopes: [admin]
      requestBody:
        required: true
        content:
          multipart/form-data:
            schema: { $ref: "#/components/schemas/ImportInput" }
            example:
              type: csv_users
              file: |
                external_id,email
                user_42,user_42@example.com
      responses:
        "200":
          description: The import.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Import" }
              example:
                id: imp_01JGKX1B3D5F7H9K2M4P6R8T0V
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                type: csv_users
                status: pending
                file_name: users.csv
                stats: {}
                error: null
                error_report_url: null
                requested_by: key_01JGKX1B3D5F7H9K2M4P6R8T0V
                completed_at: null
                created_at: "2027-01-04T09:30:00.000Z"
        "400": &badRequest { $ref: "./errors.yaml#/components/responses/BadRequest" }
        "401": &unauthenticated { $ref: "./errors.yaml#/components/responses/Unauthenticated" }
        "403": &forbidden { $ref: "./errors.yaml#/components/responses/Forbidden" }
        "404": &notFound { $ref: "./errors.yaml#/components/responses/NotFound" }
        "429": &tooManyRequests { $ref: "./errors.yaml#/components/responses/TooManyRequests" }
        "500": &internalError { $ref: "./errors.yaml#/components/responses/InternalError" }
        "503": &unavailable { $ref: "./errors.yaml#/components/responses/Unavailable" }
    get:
      operationId: imports.list
      tags: [imports]
      summary: List imports
      description: Lists the app's imports.
      x-scopes: [admin]
      x-pagination: cursor
      parameters:
        - $ref: "./common.yaml#/components/parameters/Limit"
        - $ref: "./common.yaml#/components/parameters/Cursor"
        - $ref: "./common.yaml#/components/parameters/Sort"
      responses:
        "200":
          description: A page of imports.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ImportPage" }
              example:
                data:
                  - id: imp_01JGKX1B3D5F7H9K2M4P6R8T0V
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    type: csv_users
                    status: completed
                    file_name: users.csv
                    stats:
                      processed: 1
                      created_users: 1
                      updated_users: 0
                      created_subscriptions: 1
                      skipped: 0
                      errors: 0
                    error: null
                    error_report_url: null
                    requested_by: key_01JGKX1B3D5F7H9K2M4P6R8T0V
                    completed_at: "2027-01-04T09:30:00.000Z"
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

  /v1/apps/{app_id}/imports/{import_id}:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - {
          name: import_id,
          in: path,
          required: true,
          description: The import.,
          schema: { type: string, minLength: 1 },
          example: imp_01JGKX1B3D5F7H9K2M4P6R8T0V,
        }
    get:
      operationId: imports.get
      tags: [imports]
      summary: Get an import
      description: Gives the progress of an import.
      x-scopes: [admin]
      responses:
        "200":
          description: The import.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Import" }
              example:
                id: imp_01JGKX1B3D5F7H9K2M4P6R8T0V
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                type: csv_users
                status: completed
                file_name: users.csv
                stats:
                  processed: 1
                  created_users: 1
                  updated_users: 0
                  created_subscriptions: 1
                  skipped: 0
                  errors: 0
                error: null
                error_report_url: null
                requested_by: key_01JGKX1B3D5F7H9K2M4P6R8T0V
                completed_at: "2027-01-04T09:30:00.000Z"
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
    ImportType:
      description: "`csv_users` is your own list of users; `onesignal_players` is OneSignal's subscription export."
      type: string
      x-open-enum: true
      enum: [onesignal_players, csv_users]
    ImportStats:
      description: What an import has done so far.
      type: object
      properties:
        processed: { type: integer, format: int64 }
        created_users: { type: integer, format: int64 }
        updated_users: { type: integer, format: int64 }
        created_subscriptions: { type: integer, format: int64 }
        skipped: { type: integer, format: int64 }
        errors: { type: integer, format: int64 }
    Import:
      description: A file being loaded in the background.
      type: object
      required:
        [id, app_id, type, status, file_name, stats, error, error_report_url, requested_by, completed_at, created_at]
      properties:
        id: { type: string }
        app_id: { type: string }
        type: { $ref: "#/components/schemas/ImportType" }
        status: { $ref: "./common.yaml#/components/schemas/JobState" }
        file_name: { type: [string, "null"] }
        stats: { $ref: "#/components/schemas/ImportStats" }
        error: { type: [string, "null"], description: Why the whole import failed. }
        error_report_url:
          { type: [string, "null"], description: "A CSV of the refused rows, each with its line and cause." }
        requested_by: { type: [string, "null"] }
        completed_at: { type: [string, "null"], format: date-time }
        created_at: { type: string, format: date-time }
    ImportInput:
      description: A file to import.
      type: object
      additionalProperties: false
      required: [type, file]
      properties:
        type: { $ref: "#/components/schemas/ImportType" }
        file:
          {
            type: string,
            format: binary,
            description: "A CSV file with a header row, of at most 50 MB. It may be gzipped.",
          }
    ImportPage:
      description: A page of imports.
      type: object
      allOf: [{ $ref: "./common.yaml#/components/schemas/Page" }]
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/Import" } }
