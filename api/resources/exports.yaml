tags:
  - name: exports
    description: An app's data as CSV files.

paths:
  /v1/apps/{app_id}/exports:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    post:
      operationId: exports.create
      tags: [exports]
      summary: Start an export
      description: The file is made in the background. Get the export until it has a `download_url`.
      x-scopes: [admin]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ExportInput" }
            example:
              type: subscriptions
              filters:
                channel: email
      responses:
        "200":
          description: The export.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Export" }
              example:
                id: exp_01JGKX1B3D5F7H9K2M4P6R8T0V
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                type: subscriptions
                filters:
                  channel: email
                status: pending
                row_count: null
                error: null
                download_url: null
                requested_by: key_01JGKX1B3D5F7H9K2M4P6R8T0V
                expires_at: null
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
      operationId: exports.list
      tags: [exports]
      summary: List exports
      description: Lists the app's exports.
      x-scopes: [admin]
      x-pagination: cursor
      parameters:
        - $ref: "./common.yaml#/components/parameters/Limit"
        - $ref: "./common.yaml#/components/parameters/Cursor"
        - $ref: "./common.yaml#/components/parameters/Sort"
      responses:
        "200":
          description: A page of exports.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ExportPage" }
              example:
                data:
                  - id: exp_01JGKX1B3D5F7H9K2M4P6R8T0V
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    type: subscriptions
                    filters:
                      channel: email
                    status: completed
                    row_count: 1200
                    error: null
                    download_url: https://example.com/downloads/subscriptions.csv
                    requested_by: key_01JGKX1B3D5F7H9K2M4P6R8T0V
                    expires_at: "2027-01-11T09:30:00.000Z"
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

  /v1/apps/{app_id}/exports/{export_id}:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - {
          name: export_id,
          in: path,
          required: true,
          description: The export.,
          schema: { type: string, minLength: 1 },
          example: exp_01JGKX1B3D5F7H9K2M4P6R8T0V,
        }
    get:
      operationId: exports.get
      tags: [exports]
      summary: Get an export
      description: Gives the progress of an export and, once it is completed, its link.
      x-scopes: [admin]
      responses:
        "200":
          description: The export.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Export" }
              example:
                id: exp_01JGKX1B3D5F7H9K2M4P6R8T0V
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                type: subscriptions
                filters:
                  channel: email
                status: completed
                row_count: 1200
                error: null
                download_url: https://example.com/downloads/subscriptions.csv
                requested_by: key_01JGKX1B3D5F7H9K2M4P6R8T0V
                expires_at: "2027-01-11T09:30:00.000Z"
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
    ExportType:
      description: What the rows of an export are.
      type: string
      x-open-enum: true
      enum: [users, subscriptions, events, deliveries, message_events]
    ExportFilters:
      description: Narrows the rows of an export.
      type: object
      properties:
        from: { type: string, format: date-time, description: Only rows from this time on. }
        to: { type: string, format: date-time, description: Only rows before this time. }
        name: { type: string, maxLength: 100, description: Only events with this name. }
        status: { type: string, maxLength: 32, description: Only subscriptions or deliveries with this status. }
        channel: { $ref: "./common.yaml#/components/schemas/Channel" }
        message_id: { type: string, maxLength: 64 }
        campaign_id: { type: string, maxLength: 64 }
        segment_id: { type: string, maxLength: 64 }
    ExportFiltersInput:
      description: Narrows the rows of an export.
      type: object
      allOf: [{ $ref: "#/components/schemas/ExportFilters" }]
      unevaluatedProperties: false
    Export:
      description: A CSV file made in the background.
      type: object
      required:
        [
          id,
          app_id,
          type,
          filters,
          status,
          row_count,
          error,
          download_url,
          requested_by,
          expires_at,
          completed_at,
          created_at,
        ]
      properties:
        id: { type: string }
        app_id: { type: string }
        type: { $ref: "#/components/schemas/ExportType" }
        filters: { $ref: "#/components/schemas/ExportFilters" }
        status: { $ref: "./common.yaml#/components/schemas/JobState" }
        row_count: { type: [integer, "null"], format: int64 }
        error: { type: [string, "null"] }
        download_url:
          {
            type: [string, "null"],
            description: "A signed link that needs no API key, set once the export is completed.",
          }
        requested_by: { type: [string, "null"] }
        expires_at: { type: [string, "null"], format: date-time, description: When the file and its link expire. }
        completed_at: { type: [string, "null"], format: date-time }
        created_at: { type: string, format: date-time }
    ExportInput:
      description: What to export.
      type: object
      additionalProperties: false
      required: [type]
      properties:
        type: { $ref: "#/components/schemas/ExportType" }
        filters: { $ref: "#/components/schemas/ExportFiltersInput" }
    ExportPage:
      description: A page of exports.
      type: object
      allOf: [{ $ref: "./common.yaml#/components/schemas/Page" }]
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/Export" } }
