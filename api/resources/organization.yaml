tags:
  - name: organization
    description: "The account that owns the apps: its members, audit log and usage."

paths:
  /v1/organization:
    get:
      operationId: organization.get
      tags: [organization]
      summary: Get the organization
      description: Gives the organization that the key belongs to.
      x-scopes: [admin]
      x-org-key: true
      responses:
        "200":
          description: The organization.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Organization" }
              example:
                id: org_01JGKX1B3D5F7H9K2M4P6R8T0V
                name: Example Shop
                slug: example-shop
                plan_code: growth
                status: active
                settings: {}
                created_at: "2027-01-04T09:30:00.000Z"
        "400": &badRequest { $ref: "./errors.yaml#/components/responses/BadRequest" }
        "401": &unauthenticated { $ref: "./errors.yaml#/components/responses/Unauthenticated" }
        "403": &forbidden { $ref: "./errors.yaml#/components/responses/Forbidden" }
        "404": &notFound { $ref: "./errors.yaml#/components/responses/NotFound" }
        "429": &tooManyRequests { $ref: "./errors.yaml#/components/responses/TooManyRequests" }
        "500": &internalError { $ref: "./errors.yaml#/components/responses/InternalError" }
        "503": &unavailable { $ref: "./errors.yaml#/components/responses/Unavailable" }

  /v1/organization/members:
    get:
      operationId: organization.members
      tags: [organization]
      summary: List members
      description: Lists everyone with access to the organization.
      x-scopes: [admin]
      x-org-key: true
      x-pagination: array
      responses:
        "200":
          description: The members.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MemberList" }
              example:
                data:
                  - id: mem_01JGKX1B3D5F7H9K2M4P6R8T0V
                    account_id: acc_01JGKX1B3D5F7H9K2M4P6R8T0V
                    email: ops@example.com
                    name: Operations
                    role: owner
                    app_scopes: []
                    accepted_at: "2027-01-04T09:30:00.000Z"
                    last_login_at: null
                    created_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/organization/audit-logs:
    get:
      operationId: organization.auditLogs
      tags: [organization]
      summary: List audit log entries
      description: Lists changes to the organization and its apps.
      x-scopes: [admin]
      x-org-key: true
      x-plan-feature: audit_logs
      x-pagination: cursor
      parameters:
        - $ref: "./common.yaml#/components/parameters/Limit"
        - $ref: "./common.yaml#/components/parameters/Cursor"
        - $ref: "./common.yaml#/components/parameters/Sort"
        - $ref: "./common.yaml#/components/parameters/Filter"
        - {
            name: action,
            in: query,
            description: Only this action.,
            schema: { type: string, minLength: 1, maxLength: 100 },
          }
        - {
            name: actor_id,
            in: query,
            description: Only changes by this key or account.,
            schema: { type: string, minLength: 1, maxLength: 64 },
          }
        - {
            name: app_id,
            in: query,
            description: Only changes to this app.,
            schema: { type: string, minLength: 1, maxLength: 64 },
          }
        - {
            name: from,
            in: query,
            description: Only changes at or after this time.,
            schema: { type: string, format: date-time },
          }
        - {
            name: to,
            in: query,
            description: Only changes before this time.,
            schema: { type: string, format: date-time },
          }
      responses:
        "200":
          description: A page of entries.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AuditEntryPage" }
              example:
                data:
                  - id: aud_01JGKX1B3D5F7H9K2M4P6R8T0V
                    org_id: org_01JGKX1B3D5F7H9K2M4P6R8T0V
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    action: api_key.rotate
                    actor_type: api_key
                    actor_id: key_01JGKX1B3D5F7H9K2M4P6R8T0V
                    target_type: api_key
                    target_id: key_01JGKX2C4E6G8J0M2M4P6R8T0V
                    metadata: {}
                    ip: 192.0.2.10
                    request_id: req_01JGKX1B3D5F7H9K2M4P6R8T0V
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

  /v1/organization/usage:
    get:
      operationId: organization.usage
      tags: [organization]
      summary: Get usage
      description: Compares this month's usage with the plan's quotas, and breaks it down by app and by day.
      x-scopes: [analytics:read]
      x-org-key: true
      parameters:
        - {
            name: days,
            in: query,
            description: How many days `daily` covers.,
            schema: { type: integer, format: int32, minimum: 7, maximum: 90, default: 30 },
          }
      responses:
        "200":
          description: The usage.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/UsageReport" }
              example:
                org_id: org_01JGKX1B3D5F7H9K2M4P6R8T0V
                plan_code: growth
                period:
                  start: "2027-01-01T00:00:00.000Z"
                  end: "2027-02-01T00:00:00.000Z"
                trialing: false
                trial_ends_at: null
                metrics:
                  - metric: messages_sent
                    used: 250000
                    limit: 10000000
                    percent: 2.5
                    hard: true
                apps:
                  - app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    name: Shop
                    messages_sent: 250000
                    active_subscriptions: 41200
                    mau: 30150
                daily:
                  - date: "2027-01-04"
                    messages_sent: 61000
                    api_requests: 8400
                    events_ingested: 19300
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  schemas:
    AccountStatus:
      description: Whether an organization or an app can be used.
      type: string
      x-open-enum: true
      enum: [active, suspended, deleted]
    OrganizationSettings:
      description: Policies of the organization.
      type: object
      properties:
        mfaRequired: { type: boolean, description: Whether members need a second factor to sign in. }
        ipAllowlist: { type: array, items: { type: string }, description: The addresses that members may sign in from. }
        retentionDays: { type: integer, format: int64, description: How long history is kept. }
        sessionMaxHours: { type: integer, format: int64, description: The longest life of a member's sign-in. }
    Organization:
      description: The owner of apps, keys and a plan.
      type: object
      required: [id, name, slug, plan_code, status, settings, created_at]
      properties:
        id: { type: string }
        name: { type: string }
        slug: { type: string }
        plan_code: { type: string, description: "The plan, such as `free` or `enterprise`." }
        status: { $ref: "#/components/schemas/AccountStatus" }
        settings: { $ref: "#/components/schemas/OrganizationSettings" }
        created_at: { type: string, format: date-time }
    MemberRole:
      description: What a member may do.
      type: string
      x-open-enum: true
      enum: [owner, admin, developer, marketer, analyst, billing, viewer, composer]
    Member:
      description: A person with access to the organization.
      type: object
      required: [id, account_id, email, name, role, app_scopes, accepted_at, last_login_at, created_at]
      properties:
        id: { type: string }
        account_id: { type: string }
        email: { type: string }
        name: { type: string }
        role: { $ref: "#/components/schemas/MemberRole" }
        app_scopes:
          {
            type: array,
            items: { type: string },
            description: The apps that the member is limited to. Empty means all.,
          }
        accepted_at: { type: [string, "null"], format: date-time, description: When the invitation was accepted. }
        last_login_at: { type: [string, "null"], format: date-time }
        created_at: { type: string, format: date-time }
    MemberList:
      description: All members.
      type: object
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/Member" } }
    AuditActorType:
      description: The kind of author of a change.
      type: string
      x-open-enum: true
      enum: [account, api_key, system]
    AuditEntry:
      description: One change, and who made it.
      type: object
      required:
        [id, org_id, app_id, action, actor_type, actor_id, target_type, target_id, metadata, ip, request_id, created_at]
      properties:
        id: { type: string }
        org_id: { type: string }
        app_id: { type: [string, "null"] }
        action: { type: string, description: "What was done, such as `api_key.rotate`." }
        actor_type: { $ref: "#/components/schemas/AuditActorType" }
        actor_id: { type: [string, "null"] }
        target_type: { type: [string, "null"], description: The kind of resource that was changed. }
        target_id: { type: [string, "null"] }
        metadata: { type: object, additionalProperties: true, description: More about the change. It holds no secrets. }
        ip: { type: [string, "null"] }
        request_id: { type: [string, "null"] }
        created_at: { type: string, format: date-time }
    AuditEntryPage:
      description: A page of the audit log.
      type: object
      allOf: [{ $ref: "./common.yaml#/components/schemas/Page" }]
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/AuditEntry" } }
    UsagePeriod:
      description: The calendar month, in UTC, that the monthly quota covers.
      type: object
      required: [start, end]
      properties:
        start: { type: string, format: date-time }
        end: { type: string, format: date-time }
    UsageMetric:
      description: One measure of usage.
      type: object
      required: [metric, used, limit, percent, hard]
      properties:
        metric: { type: string, description: "The name, as in the `details` of a quota error." }
        used: { type: integer, format: int64 }
        limit: { type: [integer, "null"], format: int64, description: Null means no limit. }
        percent: { type: [number, "null"], description: "How much of the limit is used, from 0 to 100." }
        hard: { type: boolean, description: Whether requests are refused at the limit. }
    AppUsage:
      description: One app's share of the usage.
      type: object
      required: [app_id, name, messages_sent, active_subscriptions, mau]
      properties:
        app_id: { type: string }
        name: { type: string }
        messages_sent: { type: integer, format: int64 }
        active_subscriptions: { type: integer, format: int64 }
        mau: { type: integer, format: int64, description: Users who were active in the last 30 days. }
    DailyUsage:
      description: The usage of one UTC day.
      type: object
      required: [date, messages_sent, api_requests, events_ingested]
      properties:
        date: { type: string, format: date }
        messages_sent: { type: integer, format: int64 }
        api_requests: { type: integer, format: int64 }
        events_ingested: { type: integer, format: int64 }
    UsageReport:
      description: Usage against the plan.
      type: object
      required: [org_id, plan_code, period, trialing, trial_ends_at, metrics, apps, daily]
      properties:
        org_id: { type: string }
        plan_code: { type: string }
        period: { $ref: "#/components/schemas/UsagePeriod" }
        trialing: { type: boolean, description: Whether `plan_code` is a trial. }
        trial_ends_at: { type: [string, "null"], format: date-time }
        metrics: { type: array, items: { $ref: "#/components/schemas/UsageMetric" } }
        apps: { type: array, items: { $ref: "#/components/schemas/AppUsage" } }
        daily: { type: array, items: { $ref: "#/components/schemas/DailyUsage" } }
