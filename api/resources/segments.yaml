tags:
  - name: segments
    description: Saved filters that name a group of users.

paths:
  /v1/apps/{app_id}/segments:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
    get:
      operationId: segments.list
      tags: [segments]
      summary: List segments
      description: Lists the app's segments, each with its last estimate.
      x-scopes: [segments:read]
      x-pagination: cursor
      parameters:
        - { $ref: "./common.yaml#/components/parameters/Limit" }
        - { $ref: "./common.yaml#/components/parameters/Cursor" }
        - { $ref: "./common.yaml#/components/parameters/Sort" }
        - { $ref: "./common.yaml#/components/parameters/Filter" }
        - name: q
          in: query
          description: Only names that contain this text.
          schema: { type: string, minLength: 1, maxLength: 100 }
      responses:
        "200":
          description: A page of segments.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SegmentPage" }
              example:
                data:
                  - &segment
                    id: seg_01JGKX5E7K9N1Q3R6T8W0Y2Z4A
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    name: Active Pro users
                    description: null
                    definition: &filter
                      all:
                        - { field: tag:plan, op: eq, value: pro }
                        - { field: last_active_at, op: within_days, value: 30 }
                    is_dynamic: true
                    estimated_count: 1840
                    estimated_at: "2027-01-04T09:30:00.000Z"
                    created_by: null
                    created_at: "2027-01-04T09:30:00.000Z"
                    updated_at: "2027-01-04T09:30:00.000Z"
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
      operationId: segments.create
      tags: [segments]
      summary: Create a segment
      description: Saves a filter under a name, for use in targets and campaigns.
      x-scopes: [admin]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SegmentInput" }
            example: { name: Active Pro users, definition: *filter }
      responses:
        "200":
          description: The segment.
          headers: *headers
          content:
            application/json: { schema: { $ref: "#/components/schemas/Segment" }, example: *segment }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": &conflict { $ref: "./errors.yaml#/components/responses/Conflict" }
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/segments/preview:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
    post:
      operationId: segments.preview
      tags: [segments]
      summary: Preview a filter
      description: Counts the users that a filter matches and shows a few of them. Nothing is saved.
      x-scopes: [segments:read]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SegmentPreviewInput" }
            example: { definition: *filter, limit: 1 }
      responses:
        "200":
          description: The counts and a sample.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SegmentPreview" }
              example:
                subscriptions: 1840
                users: 1210
                sampled: false
                sample:
                  - id: usr_01JGKX1B4G6J8M0N3Q5S7V9W1X
                    external_id: user_42
                    tags: { plan: pro }
                    last_active_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/segments/{segment_id}:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - name: segment_id
        in: path
        required: true
        description: The segment.
        schema: { type: string, minLength: 1 }
        example: seg_01JGKX5E7K9N1Q3R6T8W0Y2Z4A
    get:
      operationId: segments.get
      tags: [segments]
      summary: Get a segment
      description: Returns a segment with its filter and last estimate.
      x-scopes: [segments:read]
      responses:
        "200":
          description: The segment.
          headers: *headers
          content:
            application/json: { schema: { $ref: "#/components/schemas/Segment" }, example: *segment }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    patch:
      operationId: segments.update
      tags: [segments]
      summary: Update a segment
      description: A new `definition` replaces the old one whole and clears the estimate.
      x-scopes: [admin]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/SegmentPatchInput" }
            example: { name: Active Pro users }
      responses:
        "200":
          description: The segment.
          headers: *headers
          content:
            application/json: { schema: { $ref: "#/components/schemas/Segment" }, example: *segment }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    delete:
      operationId: segments.delete
      tags: [segments]
      summary: Delete a segment
      description: Its users stay. A segment that an unfinished campaign uses cannot be deleted.
      x-scopes: [admin]
      responses:
        "200": { $ref: "./common.yaml#/components/responses/Ok" }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/segments/{segment_id}/campaigns:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - name: segment_id
        in: path
        required: true
        description: The segment.
        schema: { type: string, minLength: 1 }
        example: seg_01JGKX5E7K9N1Q3R6T8W0Y2Z4A
    get:
      operationId: segments.usedBy
      tags: [segments]
      summary: List the campaigns that use a segment
      description: Lists every campaign whose audience includes or excludes the segment.
      x-scopes: [segments:read]
      x-pagination: array
      responses:
        "200":
          description: The campaigns.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SegmentCampaignList" }
              example:
                data:
                  - id: cmp_01JGKX8G9N1Q3S5T8W0Y2A4B6C
                    name: Winter sale
                    status: draft
                    type: one_time
                    usage: include
                    created_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/segments/{segment_id}/estimate:
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - name: segment_id
        in: path
        required: true
        description: The segment.
        schema: { type: string, minLength: 1 }
        example: seg_01JGKX5E7K9N1Q3R6T8W0Y2Z4A
    post:
      operationId: segments.estimate
      tags: [segments]
      summary: Count a segment
      description: Counts the members and stores the result as `estimated_count`. A count is reused for 10 minutes.
      x-scopes: [segments:read]
      x-safe-to-repeat: true
      parameters:
        - name: force
          in: query
          description: Counts afresh and in full.
          schema: { type: boolean, default: false }
      responses:
        "200":
          description: The counts.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SegmentEstimate" }
              example:
                segment_id: seg_01JGKX5E7K9N1Q3R6T8W0Y2Z4A
                subscriptions: 1840
                users: 1210
                estimated_at: "2027-01-04T09:30:00.000Z"
                cached: false
                sampled: false
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  schemas:
    FilterOperator:
      description: >-
        How a condition compares. A missing value satisfies only `neq`, `not_in`, `not_exists` and `not_within_days`.
      type: string
      x-open-enum: true
      enum:
        [eq, neq, in, not_in, contains, starts_with, gt, gte, lt, lte, exists, not_exists, within_days, not_within_days]
    FilterNode:
      description: Either a condition (`field`, `op`, `value`) or a group (`all`, `any`, `none`), never both.
      type: object
      properties:
        field: &filterField
          type: string
          minLength: 1
          maxLength: 256
          description: >-
            What to test: `tag:<key>`, `property:<key>`, `alias:<label>`, `event:<name>`, `external_id`,
            `session_count`, `usage_seconds`, `first_seen_at`, `last_active_at` or `created_at`. With `channel`,
            `status`, `test_device` or `device:<key>`, any one subscription of the user may match.
        op: &filterOperator { $ref: "#/components/schemas/FilterOperator" }
        value: &filterValue
          description: >-
            What to compare with: a text of up to 256 characters, a number or a boolean. `in` and `not_in` take a list
            of up to 2,000, `within_days` and `not_within_days` a number of days, `exists` and `not_exists` nothing.
        all:
          type: array
          minItems: 1
          maxItems: 100
          items: { $ref: "#/components/schemas/FilterNode" }
          description: Every one of these must match.
        any:
          type: array
          minItems: 1
          maxItems: 100
          items: { $ref: "#/components/schemas/FilterNode" }
          description: At least one of these must match.
        none:
          type: array
          minItems: 1
          maxItems: 100
          items: { $ref: "#/components/schemas/FilterNode" }
          description: None of these may match.
    # The two closed filters do not extend the open ones. Prism resolves at most 20 recursive references in an
    # operation, and past that it accepts any body.
    FilterNodeInput:
      description: A condition or a group in a filter that you send.
      type: object
      additionalProperties: false
      minProperties: 1
      properties:
        field: *filterField
        op: *filterOperator
        value: *filterValue
        all:
          type: array
          minItems: 1
          maxItems: 100
          items: { $ref: "#/components/schemas/FilterNodeInput" }
          description: Every one of these must match.
        any:
          type: array
          minItems: 1
          maxItems: 100
          items: { $ref: "#/components/schemas/FilterNodeInput" }
          description: At least one of these must match.
        none:
          type: array
          minItems: 1
          maxItems: 100
          items: { $ref: "#/components/schemas/FilterNodeInput" }
          description: None of these may match.
    Filter:
      description: >-
        Selects the users who satisfy every group given. It holds at most 100 conditions, nested at most 5 deep.
      type: object
      properties:
        all:
          type: array
          minItems: 1
          maxItems: 100
          items: { $ref: "#/components/schemas/FilterNode" }
          description: Every one of these must match.
        any:
          type: array
          minItems: 1
          maxItems: 100
          items: { $ref: "#/components/schemas/FilterNode" }
          description: At least one of these must match.
        none:
          type: array
          minItems: 1
          maxItems: 100
          items: { $ref: "#/components/schemas/FilterNode" }
          description: None of these may match.
    FilterInput:
      description: A filter that you send. An empty filter or group is refused, because it would select everyone.
      type: object
      additionalProperties: false
      minProperties: 1
      properties:
        all:
          type: array
          minItems: 1
          maxItems: 100
          items: { $ref: "#/components/schemas/FilterNodeInput" }
          description: Every one of these must match.
        any:
          type: array
          minItems: 1
          maxItems: 100
          items: { $ref: "#/components/schemas/FilterNodeInput" }
          description: At least one of these must match.
        none:
          type: array
          minItems: 1
          maxItems: 100
          items: { $ref: "#/components/schemas/FilterNodeInput" }
          description: None of these may match.
    Segment:
      description: A saved filter.
      type: object
      required:
        - id
        - app_id
        - name
        - description
        - definition
        - is_dynamic
        - estimated_count
        - estimated_at
        - created_by
        - created_at
        - updated_at
      properties:
        id: { type: string }
        app_id: { type: string }
        name: { type: string }
        description: { type: [string, "null"], description: A note for your team. }
        definition: { $ref: "#/components/schemas/Filter" }
        is_dynamic: { type: boolean, description: Whether members follow the filter over time. }
        estimated_count:
          type: [integer, "null"]
          format: int64
          description: The subscribed subscriptions of its members at the last count.
        estimated_at: { type: [string, "null"], format: date-time, description: When it was last counted. }
        created_by: { type: [string, "null"], description: The id of the key or account that made it. }
        created_at: { type: string, format: date-time }
        updated_at: { type: string, format: date-time }
    SegmentPage:
      description: A page of segments.
      type: object
      allOf: [{ $ref: "./common.yaml#/components/schemas/Page" }]
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/Segment" } }
    SegmentInput:
      description: A segment to create.
      type: object
      additionalProperties: false
      required: [name, definition]
      properties:
        name: { type: string, minLength: 2, maxLength: 100 }
        description: { type: [string, "null"], maxLength: 500, description: A note for your team. }
        definition: { $ref: "#/components/schemas/FilterInput" }
        is_dynamic:
          type: boolean
          default: true
          description: Whether members follow the filter over time. False fixes them when the segment is saved.
    SegmentPatchInput:
      description: Changes to a segment.
      type: object
      additionalProperties: false
      properties:
        name: { type: string, minLength: 2, maxLength: 100 }
        description: { type: [string, "null"], maxLength: 500, description: A note for your team. }
        definition: { $ref: "#/components/schemas/FilterInput" }
        is_dynamic:
          type: boolean
          description: Whether members follow the filter over time. False fixes them when the segment is saved.
    SegmentPreviewInput:
      description: A filter to try.
      type: object
      additionalProperties: false
      required: [definition]
      properties:
        definition: { $ref: "#/components/schemas/FilterInput" }
        limit:
          type: integer
          format: int32
          minimum: 1
          maximum: 50
          default: 10
          description: The most users in the sample.
    SegmentSampleUser:
      description: A user that a filter matches.
      type: object
      required: [id, external_id, tags, last_active_at]
      properties:
        id: { type: string }
        external_id: { type: [string, "null"], description: Your own id for the user. }
        tags: { $ref: "./common.yaml#/components/schemas/Tags" }
        last_active_at: { type: string, format: date-time }
    SegmentPreview:
      description: What a filter matches.
      type: object
      required: [subscriptions, users, sampled, sample]
      properties:
        subscriptions:
          type: integer
          format: int64
          description: The subscribed subscriptions of the matching users.
        users: { type: integer, format: int64, description: The matching users. }
        sampled: { type: boolean, description: Whether the counts were scaled up from a sample. }
        sample:
          type: array
          items: { $ref: "#/components/schemas/SegmentSampleUser" }
          description: Some of the matching users.
    SegmentEstimate:
      description: The size of a segment.
      type: object
      required: [segment_id, subscriptions, users, sampled, estimated_at, cached]
      properties:
        segment_id: { type: [string, "null"] }
        subscriptions:
          type: integer
          format: int64
          description: The subscribed subscriptions of the matching users.
        users: { type: integer, format: int64, description: The matching users. }
        sampled: { type: boolean, description: Whether the counts were scaled up from a sample. }
        estimated_at: { type: string, format: date-time, description: When the count was made. }
        cached: { type: boolean, description: Whether an earlier count was reused. }
    SegmentUsage:
      description: Whether a campaign's audience includes or excludes a segment.
      type: string
      enum: [include, exclude]
    SegmentCampaign:
      description: A campaign that uses a segment.
      type: object
      required: [id, name, status, type, usage, created_at]
      properties:
        id: { type: string }
        name: { type: string }
        status: { $ref: "./campaigns.yaml#/components/schemas/CampaignStatus" }
        type: { $ref: "./campaigns.yaml#/components/schemas/CampaignType" }
        usage: { $ref: "#/components/schemas/SegmentUsage" }
        created_at: { type: string, format: date-time }
    SegmentCampaignList:
      description: The campaigns that use a segment.
      type: object
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/SegmentCampaign" } }
