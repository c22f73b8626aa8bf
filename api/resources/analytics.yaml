tags:
  - name: analytics
    description: Reports on messages, subscriptions, events and conversions.

paths:
  /v1/apps/{app_id}/analytics/overview:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: analytics.overview
      tags: [analytics]
      summary: Get the overview
      description: The app's headline figures, its latest sends and the health of its channels. Give `range`, or both `from` and `to`.
      x-scopes: [analytics:read]
      parameters:
        - name: range
          in: query
          description: How far back to look. The default is `7d`.
          schema: { $ref: "#/components/schemas/OverviewWindow" }
        - name: from
          in: query
          description: The start of a custom period. Needs `to`.
          schema: { type: string, format: date-time }
        - name: to
          in: query
          description: The end of a custom period. Needs `from`.
          schema: { type: string, format: date-time }
      responses:
        "200":
          description: The overview.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/OverviewReport" }
              example:
                range: 7d
                from: "2026-12-29T00:00:00.000Z"
                to: "2027-01-05T00:00:00.000Z"
                kpis:
                  sent: 1000
                  delivered: 950
                  failed: 20
                  opened: 190
                  clicked: 38
                  delivery_rate: 0.95
                  open_rate: 0.19
                  click_rate: 0.038
                  active_subscriptions: 1200
                  new_subscriptions: 45
                  opt_outs: 3
                series: [{ date: "2027-01-04", sent: 1000, delivered: 950, failed: 20, opened: 190 }]
                recent_messages:
                  - id: msg_01JGKX3D6J8M0P2Q5S7V9X1Y3Z
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    source: api
                    status: completed
                    idempotency_key: order-1001
                    name: null
                    category: null
                    template_id: null
                    campaign_id: null
                    error: null
                    content:
                      headings: { tr: Siparişiniz yola çıktı }
                      contents: { tr: Takip bağlantısı içeride }
                      url: https://example.com/orders/1001
                      data: { order_id: "1001" }
                    target: { include_external_ids: [user_42], channels: [ios_push, android_push, web_push] }
                    options: {}
                    labels: []
                    variants: null
                    counts: { targeted: 1, sent: 1, delivered: 1 }
                    requested_by: { type: api_key, id: key_01JGKX9H0P2R4T6V9X1Z3B5C7D }
                    scheduled_for: null
                    started_at: "2027-01-04T09:30:00.000Z"
                    completed_at: "2027-01-04T09:30:01.000Z"
                    created_at: "2027-01-04T09:30:00.000Z"
                    updated_at: "2027-01-04T09:30:01.000Z"
                recent_campaigns:
                  - id: cmp_01JGKX7D2F4H6K8N0Q3S5V7W9Y
                    name: January sale
                    type: one_time
                    status: completed
                    sent: 1000
                    opened: 190
                    clicked: 38
                    updated_at: "2027-01-04T09:30:00.000Z"
                top_errors: [{ code: Unregistered, count: 20 }]
                channels:
                  - { channel: ios_push, provider: apns, status: active, last_error: null, active_subscriptions: 1200 }
        "400": &badRequest { $ref: "./errors.yaml#/components/responses/BadRequest" }
        "401": &unauthenticated { $ref: "./errors.yaml#/components/responses/Unauthenticated" }
        "403": &forbidden { $ref: "./errors.yaml#/components/responses/Forbidden" }
        "404": &notFound { $ref: "./errors.yaml#/components/responses/NotFound" }
        "429": &tooManyRequests { $ref: "./errors.yaml#/components/responses/TooManyRequests" }
        "500": &internalError { $ref: "./errors.yaml#/components/responses/InternalError" }
        "503": &unavailable { $ref: "./errors.yaml#/components/responses/Unavailable" }

  /v1/apps/{app_id}/analytics/messages:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: analytics.messages
      tags: [analytics]
      summary: Report on messages
      description: Counts deliveries and what became of them, by day, channel or campaign.
      x-scopes: [analytics:read]
      parameters:
        - $ref: "#/components/parameters/ReportFrom"
        - $ref: "#/components/parameters/ReportTo"
        - $ref: "#/components/parameters/ReportCompare"
        - $ref: "#/components/parameters/ReportFormat"
        - name: group_by
          in: query
          description: What a row stands for. The default is `day`.
          schema: { $ref: "#/components/schemas/MessagesReportGrouping" }
      responses:
        "200":
          description: The report, or its rows as CSV.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/MessagesReport" }
              example:
                from: "2027-01-04T00:00:00.000Z"
                to: "2027-01-05T00:00:00.000Z"
                group_by: day
                totals:
                  sent: 1000
                  delivered: 950
                  failed: 20
                  opened: 190
                  clicked: 38
                  converted: 30
                  delivery_rate: 0.95
                  open_rate: 0.19
                  click_rate: 0.038
                previous: null
                rows:
                  - key: "2027-01-04"
                    label: "2027-01-04"
                    sent: 1000
                    delivered: 950
                    failed: 20
                    opened: 190
                    clicked: 38
                    converted: 30
            text/csv:
              schema: { type: string }
              example: |
                key,label,sent,delivered,failed,opened,clicked,converted
                2027-01-04,2027-01-04,1000,950,20,190,38,30
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/analytics/subscriptions:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: analytics.subscriptions
      tags: [analytics]
      summary: Report on subscriptions
      description: Counts the subscriptions gained and lost, by day and by channel.
      x-scopes: [analytics:read]
      parameters:
        - $ref: "#/components/parameters/ReportFrom"
        - $ref: "#/components/parameters/ReportTo"
        - $ref: "#/components/parameters/ReportCompare"
        - $ref: "#/components/parameters/ReportFormat"
      responses:
        "200":
          description: The report, or its rows as CSV.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SubscriptionsReport" }
              example:
                from: "2027-01-04T00:00:00.000Z"
                to: "2027-01-05T00:00:00.000Z"
                totals: { active: 1200, new: 45, unsubscribed: 5, opt_outs: 3, net: 40 }
                previous: null
                rows: [{ date: "2027-01-04", new: 45, unsubscribed: 5, opt_outs: 3, net: 40 }]
                by_channel: [{ channel: ios_push, active: 1200, new: 45, unsubscribed: 5 }]
            text/csv:
              schema: { type: string }
              example: |
                date,new,unsubscribed,opt_outs,net
                2027-01-04,45,5,3,40
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/analytics/events:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: analytics.events
      tags: [analytics]
      summary: Report on events
      description: Counts events and the users behind them, by day or by name.
      x-scopes: [analytics:read]
      parameters:
        - $ref: "#/components/parameters/ReportFrom"
        - $ref: "#/components/parameters/ReportTo"
        - $ref: "#/components/parameters/ReportCompare"
        - $ref: "#/components/parameters/ReportFormat"
        - name: name
          in: query
          description: Only events of this name.
          schema: { type: string, minLength: 1, maxLength: 100 }
        - name: group_by
          in: query
          description: What a row stands for. The default is `day`.
          schema: { $ref: "#/components/schemas/EventsReportGrouping" }
      responses:
        "200":
          description: The report, or its rows as CSV.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EventsReport" }
              example:
                from: "2027-01-04T00:00:00.000Z"
                to: "2027-01-05T00:00:00.000Z"
                group_by: day
                name: null
                totals: { count: 640, users: 400 }
                previous: null
                rows: [{ key: "2027-01-04", count: 640, users: 400 }]
            text/csv: { schema: { type: string }, example: "key,count,users\n2027-01-04,640,400\n" }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/analytics/conversions:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: analytics.conversions
      tags: [analytics]
      summary: Report on conversions
      description: A conversion is an event whose definition has `is_conversion`. The last message that reached the user before it, on any channel, gets the credit.
      x-scopes: [analytics:read]
      parameters:
        - $ref: "#/components/parameters/ReportFrom"
        - $ref: "#/components/parameters/ReportTo"
        - $ref: "#/components/parameters/ReportCompare"
        - $ref: "#/components/parameters/ReportFormat"
        - name: campaign_id
          in: query
          description: Only conversions credited to this campaign.
          schema: { type: string, minLength: 1 }
      responses:
        "200":
          description: The report, or its rows as CSV.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ConversionsReport" }
              example:
                from: "2027-01-04T00:00:00.000Z"
                to: "2027-01-05T00:00:00.000Z"
                totals: { conversions: 30, direct: 18, influenced: 12, unattributed: 0, revenue: 1497.5 }
                previous: null
                by_campaign:
                  - campaign_id: cmp_01JGKX7D2F4H6K8N0Q3S5V7W9Y
                    name: January sale
                    sent: 1000
                    conversion_rate: 0.03
                    conversions: 30
                    direct: 18
                    influenced: 12
                    unattributed: 0
                    revenue: 1497.5
                rows: [{ date: "2027-01-04", conversions: 30, revenue: 1497.5 }]
            text/csv: { schema: { type: string }, example: "date,conversions,revenue\n2027-01-04,30,1497.5\n" }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/analytics/funnels:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    post:
      operationId: analytics.funnel
      tags: [analytics]
      summary: Compute a funnel
      description: Counts the users who did a series of events in order. Nothing is stored.
      x-scopes: [analytics:read]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/FunnelInput" }
            example:
              steps: [{ name: cart_viewed }, { name: purchase, where: { key: currency, value: EUR } }]
              window_hours: 24
      responses:
        "200":
          description: The funnel, or its steps as CSV.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/FunnelReport" }
              example:
                from: "2027-01-04T00:00:00.000Z"
                to: "2027-01-05T00:00:00.000Z"
                window_hours: 24
                overall_rate: 0.25
                steps:
                  - { name: cart_viewed, users: 400, conversion_rate: null, drop_off: 0 }
                  - { name: purchase, users: 100, conversion_rate: 0.25, drop_off: 300 }
                previous: null
            text/csv:
              schema: { type: string }
              example: |
                name,users,conversion_rate,drop_off
                cart_viewed,400,,0
                purchase,100,0.25,300
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/analytics/providers:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: analytics.providers
      tags: [analytics]
      summary: Report on providers
      description: Shows the failures and the latency of each provider.
      x-scopes: [analytics:read]
      parameters:
        - $ref: "#/components/parameters/ReportFrom"
        - $ref: "#/components/parameters/ReportTo"
        - $ref: "#/components/parameters/ReportCompare"
        - $ref: "#/components/parameters/ReportFormat"
      responses:
        "200":
          description: The report, or its rows as CSV.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ProvidersReport" }
              example:
                from: "2027-01-04T00:00:00.000Z"
                to: "2027-01-05T00:00:00.000Z"
                totals: { sent: 980, failed: 20, failure_rate: 0.02 }
                previous: null
                rows:
                  - channel: ios_push
                    provider: apns
                    sent: 980
                    failed: 20
                    failure_rate: 0.02
                    latency_p50_ms: 42
                    latency_p95_ms: 180
                    errors: [{ code: Unregistered, count: 20 }]
            text/csv:
              schema: { type: string }
              example: |
                channel,provider,sent,failed,failure_rate,latency_p50_ms,latency_p95_ms
                ios_push,apns,980,20,0.02,42,180
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/analytics/engagement:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: analytics.engagement
      tags: [analytics]
      summary: Report on engagement
      description: Counts opens and clicks by day, and by weekday and hour in the app's time zone.
      x-scopes: [analytics:read]
      parameters:
        - $ref: "#/components/parameters/ReportFrom"
        - $ref: "#/components/parameters/ReportTo"
        - $ref: "#/components/parameters/ReportCompare"
        - $ref: "#/components/parameters/ReportFormat"
      responses:
        "200":
          description: The report, or its rows as CSV.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/EngagementReport" }
              example:
                from: "2027-01-04T00:00:00.000Z"
                to: "2027-01-05T00:00:00.000Z"
                timezone: UTC
                totals: { opened: 190, clicked: 38 }
                previous: null
                cells: [{ weekday: 1, hour: 9, opened: 190, clicked: 38 }]
                rows: [{ date: "2027-01-04", opened: 190, clicked: 38 }]
            text/csv: { schema: { type: string }, example: "date,opened,clicked\n2027-01-04,190,38\n" }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/analytics/retention:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: analytics.retention
      tags: [analytics]
      summary: Report on retention
      description: Groups users by the week in which they were first seen, and shows the share of each group that was active in the weeks since.
      x-scopes: [analytics:read]
      parameters:
        - name: weeks
          in: query
          description: How many weeks to cover.
          schema: { type: integer, format: int32, minimum: 2, maximum: 26, default: 8 }
        - $ref: "#/components/parameters/ReportFormat"
      responses:
        "200":
          description: The report, or its cohorts as CSV.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RetentionReport" }
              example:
                weeks: 2
                cohorts:
                  - { week: "2026-12-28", users: 200, retention: [1, 0.45] }
                  - { week: "2027-01-04", users: 150, retention: [1, null] }
                average: [1, 0.45]
            text/csv:
              schema: { type: string }
              example: |
                week,users,week_0,week_1
                2026-12-28,200,1,0.45
                2027-01-04,150,1,
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  parameters:
    ReportFrom:
      name: from
      in: query
      description: The start of the period. The default is 30 days before `to`.
      schema: { type: string, format: date-time }
      example: "2027-01-04T00:00:00.000Z"
    ReportTo:
      name: to
      in: query
      description: The end of the period. The default is now.
      schema: { type: string, format: date-time }
      example: "2027-01-05T00:00:00.000Z"
    ReportCompare:
      name: compare
      in: query
      description: Also give the totals of the period just before, as `previous`.
      schema: { type: boolean, default: false }
    ReportFormat:
      name: format
      in: query
      description: With `csv`, the answer is the rows as `text/csv`. The default is `json`.
      schema: { $ref: "#/components/schemas/ReportFormat" }
  schemas:
    ReportFormat:
      description: The form in which a report comes.
      type: string
      enum: [json, csv]
    ReportPeriod:
      description: The time that a report covers.
      type: object
      required: [from, to]
      properties:
        from: { type: string, format: date-time, description: The start of the period. }
        to: { type: string, format: date-time, description: The end of the period. }
    ErrorCount:
      description: How often deliveries failed for one reason.
      type: object
      required: [code, count]
      properties:
        code: { type: string, description: The `error_code` of the deliveries. }
        count: { type: integer, format: int64 }
    OverviewWindow:
      description: The last 7 or 30 days.
      type: string
      enum: [7d, 30d]
    OverviewRange:
      description: The period of an overview. It is `custom` when `from` and `to` were given.
      type: string
      x-open-enum: true
      enum: [7d, 30d, custom]
    OverviewReport:
      description: The state of an app at a glance.
      type: object
      allOf: [{ $ref: "#/components/schemas/ReportPeriod" }]
      required: [range, kpis, series, recent_messages, recent_campaigns, top_errors, channels]
      properties:
        range: { $ref: "#/components/schemas/OverviewRange" }
        kpis: { $ref: "#/components/schemas/OverviewKpis" }
        series:
          type: array
          items: { $ref: "#/components/schemas/OverviewDay" }
          description: The counts of each day.
        recent_messages: { type: array, items: { $ref: "./notifications.yaml#/components/schemas/Message" } }
        recent_campaigns: { type: array, items: { $ref: "#/components/schemas/OverviewCampaign" } }
        top_errors:
          type: array
          items: { $ref: "#/components/schemas/ErrorCount" }
          description: The most frequent reasons for failure.
        channels: { type: array, items: { $ref: "#/components/schemas/OverviewChannel" } }
    OverviewKpis:
      description: The headline figures of a period.
      type: object
      required:
        - sent
        - delivered
        - failed
        - opened
        - clicked
        - delivery_rate
        - open_rate
        - click_rate
        - active_subscriptions
        - new_subscriptions
        - opt_outs
      properties:
        sent: { type: integer, format: int64, description: Deliveries that a provider accepted. }
        delivered: { type: integer, format: int64, description: Deliveries known to have arrived. }
        failed: { type: integer, format: int64, description: Deliveries that could not be sent. }
        opened: { type: integer, format: int64, description: Deliveries that were opened. }
        clicked: { type: integer, format: int64, description: Deliveries with a click. }
        delivery_rate:
          type: [number, "null"]
          format: double
          description: "`delivered` over `sent`. Null when nothing was sent."
        open_rate:
          type: [number, "null"]
          format: double
          description: "`opened` over `sent`. Null when nothing was sent."
        click_rate:
          type: [number, "null"]
          format: double
          description: "`clicked` over `sent`. Null when nothing was sent."
        active_subscriptions: { type: integer, format: int64, description: Subscriptions that can be sent to now. }
        new_subscriptions: { type: integer, format: int64, description: Subscriptions made in the period. }
        opt_outs: { type: integer, format: int64, description: Subscriptions that their users ended in the period. }
    OverviewDay:
      description: The deliveries of one day.
      type: object
      required: [date, sent, delivered, failed, opened]
      properties:
        date: { type: string, format: date }
        sent: { type: integer, format: int64, description: Deliveries that a provider accepted. }
        delivered: { type: integer, format: int64, description: Deliveries known to have arrived. }
        failed: { type: integer, format: int64, description: Deliveries that could not be sent. }
        opened: { type: integer, format: int64, description: Deliveries that were opened. }
    OverviewCampaign:
      description: A recent campaign and its results.
      type: object
      required: [id, name, type, status, sent, opened, clicked, updated_at]
      properties:
        id: { type: string }
        name: { type: string }
        type: { $ref: "./campaigns.yaml#/components/schemas/CampaignType" }
        status: { $ref: "./campaigns.yaml#/components/schemas/CampaignStatus" }
        sent: { type: integer, format: int64, description: Deliveries that a provider accepted. }
        opened: { type: integer, format: int64, description: Deliveries that were opened. }
        clicked: { type: integer, format: int64, description: Deliveries with a click. }
        updated_at: { type: string, format: date-time }
    OverviewChannel:
      description: The health of one channel.
      type: object
      required: [channel, provider, status, last_error, active_subscriptions]
      properties:
        channel: { $ref: "./common.yaml#/components/schemas/Channel" }
        provider:
          anyOf: [{ $ref: "./common.yaml#/components/schemas/Provider" }, { type: "null" }]
          description: Null until the channel is configured.
        status: { $ref: "./channels.yaml#/components/schemas/ChannelStatus" }
        last_error: { type: [string, "null"], description: The provider's latest complaint. }
        active_subscriptions: { type: integer, format: int64, description: Subscriptions that can be sent to now. }
    MessagesReportGrouping:
      description: What a row of the messages report stands for.
      type: string
      x-open-enum: true
      enum: [day, channel, campaign]
    MessagesReportCounts:
      description: Deliveries by what became of them.
      type: object
      required: [sent, delivered, failed, opened, clicked, converted]
      properties:
        sent: { type: integer, format: int64, description: Deliveries that a provider accepted. }
        delivered: { type: integer, format: int64, description: Deliveries known to have arrived. }
        failed: { type: integer, format: int64, description: Deliveries that could not be sent. }
        opened: { type: integer, format: int64, description: Deliveries that were opened. }
        clicked: { type: integer, format: int64, description: Deliveries with a click. }
        converted: { type: integer, format: int64, description: Deliveries that led to a conversion. }
    MessagesReportTotals:
      description: The deliveries of a whole period.
      type: object
      allOf: [{ $ref: "#/components/schemas/MessagesReportCounts" }]
      required: [delivery_rate, open_rate, click_rate]
      properties:
        delivery_rate:
          type: [number, "null"]
          format: double
          description: "`delivered` over `sent`. Null when nothing was sent."
        open_rate:
          type: [number, "null"]
          format: double
          description: "`opened` over `sent`. Null when nothing was sent."
        click_rate:
          type: [number, "null"]
          format: double
          description: "`clicked` over `sent`. Null when nothing was sent."
    MessagesReportRow:
      description: The deliveries of one day, channel or campaign.
      type: object
      allOf: [{ $ref: "#/components/schemas/MessagesReportCounts" }]
      required: [key, label]
      properties:
        key: { type: string, description: "The date, the channel or the id of the campaign." }
        label: { type: string, description: A name for the row to show to people. }
    MessagesReport:
      description: Deliveries over a period.
      type: object
      allOf: [{ $ref: "#/components/schemas/ReportPeriod" }]
      required: [totals, previous, group_by, rows]
      properties:
        totals: { $ref: "#/components/schemas/MessagesReportTotals" }
        previous:
          anyOf: [{ $ref: "#/components/schemas/MessagesReportTotals" }, { type: "null" }]
          description: The totals of the equally long period just before. Null unless `compare` is true.
        group_by: { $ref: "#/components/schemas/MessagesReportGrouping" }
        rows: { type: array, items: { $ref: "#/components/schemas/MessagesReportRow" } }
    SubscriptionsReportTotals:
      description: The subscriptions gained and lost in a whole period.
      type: object
      required: [active, new, unsubscribed, opt_outs, net]
      properties:
        active: { type: integer, format: int64, description: Subscriptions that can be sent to now. }
        new: { type: integer, format: int64, description: Subscriptions made in the period. }
        unsubscribed: { type: integer, format: int64, description: Subscriptions that ended in the period. }
        opt_outs: { type: integer, format: int64, description: The part of `unsubscribed` that users chose themselves. }
        net: { type: integer, format: int64, description: "`new` less `unsubscribed`." }
    SubscriptionsReportRow:
      description: The subscriptions gained and lost on one day.
      type: object
      required: [date, new, unsubscribed, opt_outs, net]
      properties:
        date: { type: string, format: date }
        new: { type: integer, format: int64, description: Subscriptions made in the period. }
        unsubscribed: { type: integer, format: int64, description: Subscriptions that ended in the period. }
        opt_outs: { type: integer, format: int64, description: The part of `unsubscribed` that users chose themselves. }
        net: { type: integer, format: int64, description: "`new` less `unsubscribed`." }
    SubscriptionsReportChannel:
      description: The subscriptions gained and lost on one channel.
      type: object
      required: [channel, active, new, unsubscribed]
      properties:
        channel: { $ref: "./common.yaml#/components/schemas/Channel" }
        active: { type: integer, format: int64, description: Subscriptions that can be sent to now. }
        new: { type: integer, format: int64, description: Subscriptions made in the period. }
        unsubscribed: { type: integer, format: int64, description: Subscriptions that ended in the period. }
    SubscriptionsReport:
      description: Subscriptions over a period.
      type: object
      allOf: [{ $ref: "#/components/schemas/ReportPeriod" }]
      required: [totals, previous, rows, by_channel]
      properties:
        totals: { $ref: "#/components/schemas/SubscriptionsReportTotals" }
        previous:
          anyOf: [{ $ref: "#/components/schemas/SubscriptionsReportTotals" }, { type: "null" }]
          description: The totals of the equally long period just before. Null unless `compare` is true.
        rows: { type: array, items: { $ref: "#/components/schemas/SubscriptionsReportRow" } }
        by_channel: { type: array, items: { $ref: "#/components/schemas/SubscriptionsReportChannel" } }
    EventsReportGrouping:
      description: What a row of the events report stands for.
      type: string
      x-open-enum: true
      enum: [day, name]
    EventsReportTotals:
      description: A count of events.
      type: object
      required: [count, users]
      properties:
        count: { type: integer, format: int64 }
        users: { type: integer, format: int64, description: The distinct users behind the events. }
    EventsReportRow:
      description: The events of one day or name.
      type: object
      allOf: [{ $ref: "#/components/schemas/EventsReportTotals" }]
      required: [key]
      properties:
        key: { type: string, description: The date or the name of the event. }
    EventsReport:
      description: Events over a period.
      type: object
      allOf: [{ $ref: "#/components/schemas/ReportPeriod" }]
      required: [totals, previous, group_by, name, rows]
      properties:
        totals: { $ref: "#/components/schemas/EventsReportTotals" }
        previous:
          anyOf: [{ $ref: "#/components/schemas/EventsReportTotals" }, { type: "null" }]
          description: The totals of the equally long period just before. Null unless `compare` is true.
        group_by: { $ref: "#/components/schemas/EventsReportGrouping" }
        name: { type: [string, "null"], description: The event that was asked for. Null means all. }
        rows: { type: array, items: { $ref: "#/components/schemas/EventsReportRow" } }
    ConversionsReportTotals:
      description: Conversions by how a message led to them.
      type: object
      required: [conversions, direct, influenced, unattributed, revenue]
      properties:
        conversions: { type: integer, format: int64 }
        direct: { type: integer, format: int64, description: Conversions after an open or a click. }
        influenced:
          type: integer
          format: int64
          description: Conversions after a message that arrived but was not opened.
        unattributed: { type: integer, format: int64, description: Conversions that no message gets the credit for. }
        revenue: { type: number, format: double, description: The sum of the conversions' `value`. }
    ConversionsReportCampaign:
      description: The conversions credited to one campaign.
      type: object
      allOf: [{ $ref: "#/components/schemas/ConversionsReportTotals" }]
      required: [campaign_id, name, sent, conversion_rate]
      properties:
        campaign_id: { type: [string, "null"], description: Null for what belongs to no campaign. }
        name: { type: string }
        sent: { type: integer, format: int64, description: Deliveries that a provider accepted. }
        conversion_rate:
          type: [number, "null"]
          format: double
          description: "`conversions` over `sent`. Null when nothing was sent."
    ConversionsReportRow:
      description: The conversions of one day.
      type: object
      required: [date, conversions, revenue]
      properties:
        date: { type: string, format: date }
        conversions: { type: integer, format: int64 }
        revenue: { type: number, format: double, description: The sum of the conversions' `value`. }
    ConversionsReport:
      description: Conversions over a period.
      type: object
      allOf: [{ $ref: "#/components/schemas/ReportPeriod" }]
      required: [totals, previous, by_campaign, rows]
      properties:
        totals: { $ref: "#/components/schemas/ConversionsReportTotals" }
        previous:
          anyOf: [{ $ref: "#/components/schemas/ConversionsReportTotals" }, { type: "null" }]
          description: The totals of the equally long period just before. Null unless `compare` is true.
        by_campaign: { type: array, items: { $ref: "#/components/schemas/ConversionsReportCampaign" } }
        rows: { type: array, items: { $ref: "#/components/schemas/ConversionsReportRow" } }
    FunnelInput:
      description: The steps of a funnel and the period to look at.
      type: object
      additionalProperties: false
      required: [steps]
      properties:
        steps:
          type: array
          minItems: 2
          maxItems: 8
          items: { $ref: "#/components/schemas/FunnelStepInput" }
          description: The events, in the order in which a user must do them.
        from:
          type: string
          format: date-time
          description: The start of the period. The default is 30 days before `to`.
        to: { type: string, format: date-time, description: The end of the period. The default is now. }
        window_hours:
          type: integer
          format: int32
          minimum: 1
          maximum: 720
          default: 72
          description: How long a user has from the first step to the last.
        compare: { type: boolean, default: false, description: "Also compute the period just before, as `previous`." }
        format:
          $ref: "#/components/schemas/ReportFormat"
          description: With `csv`, the answer is the steps as `text/csv`. The default is `json`.
    FunnelStepInput:
      description: One step of a funnel.
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: { type: string, minLength: 1, maxLength: 100, description: The name of the event. }
        where: { $ref: "#/components/schemas/FunnelStepCondition" }
    FunnelStepCondition:
      description: Counts only the events with a property of this value.
      type: object
      additionalProperties: false
      required: [key, value]
      properties:
        key: { type: string, minLength: 1, maxLength: 64, description: The name of the property. }
        value: { type: string, maxLength: 500, description: "The value, compared as text." }
    FunnelStep:
      description: The users who got as far as one step.
      type: object
      required: [name, users, conversion_rate, drop_off]
      properties:
        name: { type: string, description: The name of the event. }
        users: { type: integer, format: int64 }
        conversion_rate:
          type: [number, "null"]
          format: double
          description: The share of the step before that got here. Null on the first step, or when that step had nobody.
        drop_off: { type: integer, format: int64, description: The users lost since the step before. }
    FunnelComparison:
      description: The same funnel in the period just before.
      type: object
      required: [steps, overall_rate]
      properties:
        steps: { type: array, items: { type: integer, format: int64 }, description: The users at each step. }
        overall_rate:
          type: [number, "null"]
          format: double
          description: The users of the last step over those of the first.
    FunnelReport:
      description: How many users got through a series of events.
      type: object
      allOf: [{ $ref: "#/components/schemas/ReportPeriod" }]
      required: [window_hours, overall_rate, steps, previous]
      properties:
        window_hours:
          type: integer
          format: int32
          description: How long a user had from the first step to the last.
        overall_rate:
          type: [number, "null"]
          format: double
          description: The users of the last step over those of the first. Null when nobody started.
        steps: { type: array, items: { $ref: "#/components/schemas/FunnelStep" } }
        previous:
          anyOf: [{ $ref: "#/components/schemas/FunnelComparison" }, { type: "null" }]
          description: Null unless `compare` is true.
    ProvidersReportTotals:
      description: Deliveries by whether a provider took them.
      type: object
      required: [sent, failed, failure_rate]
      properties:
        sent: { type: integer, format: int64, description: Deliveries that a provider accepted. }
        failed: { type: integer, format: int64, description: Deliveries that could not be sent. }
        failure_rate:
          type: [number, "null"]
          format: double
          description: "`failed` over `sent` plus `failed`. Null when both are 0."
    ProvidersReportRow:
      description: The work of one provider on one channel.
      type: object
      allOf: [{ $ref: "#/components/schemas/ProvidersReportTotals" }]
      required: [channel, provider, latency_p50_ms, latency_p95_ms, errors]
      properties:
        channel: { $ref: "./common.yaml#/components/schemas/Channel" }
        provider: { type: [string, "null"], description: Null for deliveries that reached no provider. }
        latency_p50_ms: { type: [number, "null"], format: double, description: The median time to send. }
        latency_p95_ms: { type: [number, "null"], format: double, description: The time within which 95% were sent. }
        errors: { type: array, items: { $ref: "#/components/schemas/ErrorCount" } }
    ProvidersReport:
      description: Providers over a period.
      type: object
      allOf: [{ $ref: "#/components/schemas/ReportPeriod" }]
      required: [totals, previous, rows]
      properties:
        totals: { $ref: "#/components/schemas/ProvidersReportTotals" }
        previous:
          anyOf: [{ $ref: "#/components/schemas/ProvidersReportTotals" }, { type: "null" }]
          description: The totals of the equally long period just before. Null unless `compare` is true.
        rows: { type: array, items: { $ref: "#/components/schemas/ProvidersReportRow" } }
    EngagementReportTotals:
      description: A count of opens and clicks.
      type: object
      required: [opened, clicked]
      properties:
        opened: { type: integer, format: int64, description: Deliveries that were opened. }
        clicked: { type: integer, format: int64, description: Deliveries with a click. }
    EngagementReportCell:
      description: The opens and clicks in one hour of the week.
      type: object
      allOf: [{ $ref: "#/components/schemas/EngagementReportTotals" }]
      required: [weekday, hour]
      properties:
        weekday: { type: integer, format: int32, description: "From 0, Sunday, to 6, Saturday." }
        hour: { type: integer, format: int32, description: From 0 to 23. }
    EngagementReportRow:
      description: The opens and clicks of one day.
      type: object
      allOf: [{ $ref: "#/components/schemas/EngagementReportTotals" }]
      required: [date]
      properties:
        date: { type: string, format: date }
    EngagementReport:
      description: Opens and clicks over a period.
      type: object
      allOf: [{ $ref: "#/components/schemas/ReportPeriod" }]
      required: [totals, previous, timezone, cells, rows]
      properties:
        totals: { $ref: "#/components/schemas/EngagementReportTotals" }
        previous:
          anyOf: [{ $ref: "#/components/schemas/EngagementReportTotals" }, { type: "null" }]
          description: The totals of the equally long period just before. Null unless `compare` is true.
        timezone: { type: string, description: "The app's time zone, in which days and hours are counted." }
        cells:
          type: array
          items: { $ref: "#/components/schemas/EngagementReportCell" }
          description: A heat map of weekdays by hours.
        rows: { type: array, items: { $ref: "#/components/schemas/EngagementReportRow" } }
    RetentionCohort:
      description: The users first seen in one week.
      type: object
      required: [week, users, retention]
      properties:
        week: { type: string, format: date, description: The Monday on which the week starts. }
        users: { type: integer, format: int64 }
        retention:
          type: array
          items: { type: [number, "null"], format: double }
          description: The share active in each week, starting with the cohort's own. Weeks yet to come are null.
    RetentionReport:
      description: How many users come back, week by week.
      type: object
      required: [weeks, cohorts, average]
      properties:
        weeks: { type: integer, format: int32, description: How many weeks the report covers. }
        cohorts: { type: array, items: { $ref: "#/components/schemas/RetentionCohort" } }
        average:
          type: array
          items: { type: [number, "null"], format: double }
          description: The share active in each week, over all cohorts.
