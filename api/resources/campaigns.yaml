tags: [{ name: campaigns, description: "Messages to an audience, with schedules, approval and A/B tests." }]

paths:
  "/v1/apps/{app_id}/campaigns":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
    get:
      operationId: campaigns.list
      tags: [campaigns]
      summary: List campaigns
      description: Lists the app's campaigns with their totals.
      x-scopes: [analytics:read]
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
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: "#/components/schemas/CampaignStatus" }
        - { name: type, in: query, description: Only this type., schema: { $ref: "#/components/schemas/CampaignType" } }
        - name: channel
          in: query
          description: Only campaigns that use this channel.
          schema: { $ref: "./common.yaml#/components/schemas/Channel" }
        - name: label
          in: query
          description: Only campaigns with this label.
          schema: { type: string, minLength: 1, maxLength: 40 }
      responses:
        "200":
          description: A page of campaigns.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CampaignPage" }
              example:
                data:
                  - &campaign
                    id: cmp_01JGKX7D2F4H6K8M0P3R5T7V9W
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    name: Winter sale
                    type: one_time
                    status: draft
                    labels: [sale]
                    category: null
                    audience: { segments: [seg_01JGKX5B0D2F4H6K8N1Q3S5V7W] }
                    content: &content
                      headings: { en: Winter sale }
                      contents: { en: Coats are 30% off until Sunday. }
                      url: https://example.com/sale
                    template_id: null
                    template_version: null
                    delivery: {}
                    recurrence: null
                    approval: { required: false }
                    ab_test: {}
                    variants: []
                    stats: {}
                    run_count: 0
                    estimated_recipients: null
                    error: null
                    created_by: null
                    send_at: null
                    next_run_at: null
                    last_run_at: null
                    started_at: null
                    completed_at: null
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
      operationId: campaigns.create
      tags: [campaigns]
      summary: Create a campaign
      description: "Makes a draft, for which a name is enough. Nothing goes out until you send or schedule it. Variants need a plan with A/B tests."
      x-scopes: [notifications:write]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CampaignInput" }
            example:
              name: Winter sale
              labels: [sale]
              audience: { segments: [seg_01JGKX5B0D2F4H6K8N1Q3S5V7W] }
              content: *content
      responses:
        "200":
          description: The draft.
          headers: *headers
          content: { application/json: { schema: { $ref: "#/components/schemas/Campaign" }, example: *campaign } }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/campaigns/{campaign_id}":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - &campaignId
        name: campaign_id
        in: path
        required: true
        description: The campaign.
        schema: { type: string, minLength: 1 }
        example: cmp_01JGKX7D2F4H6K8M0P3R5T7V9W
    get:
      operationId: campaigns.get
      tags: [campaigns]
      summary: Get a campaign
      description: Returns a campaign with its present status and totals.
      x-scopes: [analytics:read]
      responses:
        "200":
          description: The campaign.
          headers: *headers
          content: { application/json: { schema: { $ref: "#/components/schemas/Campaign" }, example: *campaign } }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    patch:
      operationId: campaigns.update
      tags: [campaigns]
      summary: Update a campaign
      description: "Changes a draft, scheduled or paused campaign. `variants` replaces the whole list."
      x-scopes: [notifications:write]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CampaignUpdateInput" }
            example: { name: January sale }
      responses:
        "200":
          description: The campaign.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Campaign" }
              example:
                id: cmp_01JGKX7D2F4H6K8M0P3R5T7V9W
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: January sale
                type: one_time
                status: draft
                labels: [sale]
                category: null
                audience: { segments: [seg_01JGKX5B0D2F4H6K8N1Q3S5V7W] }
                content: *content
                template_id: null
                template_version: null
                delivery: {}
                recurrence: null
                approval: { required: false }
                ab_test: {}
                variants: []
                stats: {}
                run_count: 0
                estimated_recipients: null
                error: null
                created_by: null
                send_at: null
                next_run_at: null
                last_run_at: null
                started_at: null
                completed_at: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T10:00:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": &conflict { $ref: "./errors.yaml#/components/responses/Conflict" }
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    delete:
      operationId: campaigns.delete
      tags: [campaigns]
      summary: Delete a campaign
      description: Deletes a campaign that is not running.
      x-scopes: [notifications:write]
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

  "/v1/apps/{app_id}/campaigns/{campaign_id}/schedule":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *campaignId
    post:
      operationId: campaigns.schedule
      tags: [campaigns]
      summary: Schedule a campaign
      description: "Sets a draft or scheduled campaign to run at `send_at` or by `recurrence`. It needs an audience, and content or a template. If the app demands approval, the campaign stays a draft and `approval.pending_action` records the request."
      x-scopes: [notifications:write]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CampaignScheduleInput" }
            example: { send_at: "2027-01-11T09:00:00.000Z" }
      responses:
        "200":
          description: The campaign.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Campaign" }
              example: &scheduled
                id: cmp_01JGKX7D2F4H6K8M0P3R5T7V9W
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Winter sale
                type: scheduled
                status: scheduled
                labels: [sale]
                category: null
                audience: { segments: [seg_01JGKX5B0D2F4H6K8N1Q3S5V7W] }
                content: *content
                template_id: null
                template_version: null
                delivery: {}
                recurrence: null
                approval: { required: false }
                ab_test: {}
                variants: []
                stats: {}
                run_count: 0
                estimated_recipients: null
                error: null
                created_by: null
                send_at: "2027-01-11T09:00:00.000Z"
                next_run_at: "2027-01-11T09:00:00.000Z"
                last_run_at: null
                started_at: null
                completed_at: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T10:00:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "422": &unprocessable { $ref: "./errors.yaml#/components/responses/Unprocessable" }
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/campaigns/{campaign_id}/send":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *campaignId
    post:
      operationId: campaigns.send
      tags: [campaigns]
      summary: Send a campaign now
      description: "Starts a draft or scheduled campaign. It needs an audience, and content or a template. If the app demands approval, the campaign stays a draft and `approval.pending_action` records the request."
      x-scopes: [notifications:write]
      responses:
        "200":
          description: The campaign.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Campaign" }
              example:
                id: cmp_01JGKX7D2F4H6K8M0P3R5T7V9W
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Winter sale
                type: one_time
                status: running
                labels: [sale]
                category: null
                audience: { segments: [seg_01JGKX5B0D2F4H6K8N1Q3S5V7W] }
                content: *content
                template_id: null
                template_version: null
                delivery: {}
                recurrence: null
                approval: { required: false }
                ab_test: {}
                variants: []
                stats: {}
                run_count: 1
                estimated_recipients: 1200
                error: null
                created_by: null
                send_at: null
                next_run_at: null
                last_run_at: "2027-01-04T10:00:00.000Z"
                started_at: "2027-01-04T10:00:00.000Z"
                completed_at: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T10:00:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "422": *unprocessable
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/campaigns/{campaign_id}/pause":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *campaignId
    post:
      operationId: campaigns.pause
      tags: [campaigns]
      summary: Pause a campaign
      description: Holds a scheduled or running campaign until you resume it.
      x-scopes: [notifications:write]
      x-safe-to-repeat: true
      responses:
        "200":
          description: The campaign.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Campaign" }
              example:
                id: cmp_01JGKX7D2F4H6K8M0P3R5T7V9W
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Winter sale
                type: scheduled
                status: paused
                labels: [sale]
                category: null
                audience: { segments: [seg_01JGKX5B0D2F4H6K8N1Q3S5V7W] }
                content: *content
                template_id: null
                template_version: null
                delivery: {}
                recurrence: null
                approval: { required: false }
                ab_test: {}
                variants: []
                stats: {}
                run_count: 0
                estimated_recipients: null
                error: null
                created_by: null
                send_at: "2027-01-11T09:00:00.000Z"
                next_run_at: "2027-01-11T09:00:00.000Z"
                last_run_at: null
                started_at: null
                completed_at: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T10:00:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/campaigns/{campaign_id}/resume":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *campaignId
    post:
      operationId: campaigns.resume
      tags: [campaigns]
      summary: Resume a campaign
      description: Returns a paused campaign to the status that it had before.
      x-scopes: [notifications:write]
      responses:
        "200":
          description: The campaign.
          headers: *headers
          content: { application/json: { schema: { $ref: "#/components/schemas/Campaign" }, example: *scheduled } }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/campaigns/{campaign_id}/cancel":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *campaignId
    post:
      operationId: campaigns.cancel
      tags: [campaigns]
      summary: Cancel a campaign
      description: "Stops a campaign that has not ended, for good. What was already sent stays sent."
      x-scopes: [notifications:write]
      x-safe-to-repeat: true
      responses:
        "200":
          description: The campaign.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Campaign" }
              example:
                id: cmp_01JGKX7D2F4H6K8M0P3R5T7V9W
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Winter sale
                type: one_time
                status: cancelled
                labels: [sale]
                category: null
                audience: { segments: [seg_01JGKX5B0D2F4H6K8N1Q3S5V7W] }
                content: *content
                template_id: null
                template_version: null
                delivery: {}
                recurrence: null
                approval: { required: false }
                ab_test: {}
                variants: []
                stats: {}
                run_count: 0
                estimated_recipients: null
                error: null
                created_by: null
                send_at: null
                next_run_at: null
                last_run_at: null
                started_at: null
                completed_at: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T10:00:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/campaigns/{campaign_id}/duplicate":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *campaignId
    post:
      operationId: campaigns.duplicate
      tags: [campaigns]
      summary: Duplicate a campaign
      description: "Makes a draft with the same audience, content and variants, but no results, schedule or approval."
      x-scopes: [notifications:write]
      responses:
        "200":
          description: The copy.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Campaign" }
              example:
                id: cmp_01JGKX9F4H6K8N0P2R5T7W9X1Y
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Winter sale (copy)
                type: one_time
                status: draft
                labels: [sale]
                category: null
                audience: { segments: [seg_01JGKX5B0D2F4H6K8N1Q3S5V7W] }
                content: *content
                template_id: null
                template_version: null
                delivery: {}
                recurrence: null
                approval: { required: false }
                ab_test: {}
                variants: []
                stats: {}
                run_count: 0
                estimated_recipients: null
                error: null
                created_by: null
                send_at: null
                next_run_at: null
                last_run_at: null
                started_at: null
                completed_at: null
                created_at: "2027-01-04T10:00:00.000Z"
                updated_at: "2027-01-04T10:00:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/campaigns/{campaign_id}/approve":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *campaignId
    post:
      operationId: campaigns.approve
      tags: [campaigns]
      summary: Approve a campaign
      description: Records the approval and carries out the send or schedule that waited for it.
      x-scopes: [notifications:write]
      responses:
        "200":
          description: The campaign.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Campaign" }
              example:
                id: cmp_01JGKX7D2F4H6K8M0P3R5T7V9W
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Winter sale
                type: one_time
                status: running
                labels: [sale]
                category: null
                audience: { segments: [seg_01JGKX5B0D2F4H6K8N1Q3S5V7W] }
                content: *content
                template_id: null
                template_version: null
                delivery: {}
                recurrence: null
                approval:
                  required: true
                  requested_at: "2027-01-04T09:30:00.000Z"
                  approved_at: "2027-01-04T10:00:00.000Z"
                ab_test: {}
                variants: []
                stats: {}
                run_count: 1
                estimated_recipients: 1200
                error: null
                created_by: null
                send_at: null
                next_run_at: null
                last_run_at: "2027-01-04T10:00:00.000Z"
                started_at: "2027-01-04T10:00:00.000Z"
                completed_at: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T10:00:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "422": *unprocessable
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/campaigns/{campaign_id}/resend-failed":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *campaignId
    post:
      operationId: campaigns.resendFailed
      tags: [campaigns]
      summary: Resend failed deliveries
      description: Queues the failed deliveries of a completed or failed campaign again. Other deliveries are not repeated.
      x-scopes: [notifications:write]
      responses:
        "200":
          description: The campaign.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Campaign" }
              example:
                id: cmp_01JGKX7D2F4H6K8M0P3R5T7V9W
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Winter sale
                type: one_time
                status: running
                labels: [sale]
                category: null
                audience: { segments: [seg_01JGKX5B0D2F4H6K8N1Q3S5V7W] }
                content: *content
                template_id: null
                template_version: null
                delivery: {}
                recurrence: null
                approval: { required: false }
                ab_test: {}
                variants: []
                stats: {}
                run_count: 1
                estimated_recipients: 1200
                error: null
                created_by: null
                send_at: null
                next_run_at: null
                last_run_at: "2027-01-04T10:00:00.000Z"
                started_at: "2027-01-04T10:00:00.000Z"
                completed_at: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T10:00:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "422": *unprocessable
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/campaigns/{campaign_id}/winner":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *campaignId
    post:
      operationId: campaigns.selectWinner
      tags: [campaigns]
      summary: Pick the winning variant
      description: "Ends the A/B test and sends the variant to the rest of the audience. A test has one winner, so a second call is a 409."
      x-scopes: [notifications:write]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/CampaignWinnerInput" }
            example: { variant_id: cvr_01JGKX7D6B8D0F2H4K6N8Q0S2V }
      responses:
        "200":
          description: The campaign.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Campaign" }
              example:
                id: cmp_01JGKX7D2F4H6K8M0P3R5T7V9W
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Winter sale
                type: one_time
                status: running
                labels: [sale]
                category: null
                audience: { segments: [seg_01JGKX5B0D2F4H6K8N1Q3S5V7W] }
                content: *content
                template_id: null
                template_version: null
                delivery: {}
                recurrence: null
                approval: { required: false }
                ab_test:
                  enabled: true
                  test_percentage: 20
                  winner: { mode: manual, metric: click_rate }
                  phase: winner_sent
                  winner_variant_id: cvr_01JGKX7D6B8D0F2H4K6N8Q0S2V
                  decided_at: "2027-01-04T10:00:00.000Z"
                variants:
                  - id: cvr_01JGKX7D5A7C9E1G3J5M7P9R1T
                    name: Discount
                    weight_percent: 50
                    content: null
                    is_control: false
                    position: 0
                  - id: cvr_01JGKX7D6B8D0F2H4K6N8Q0S2V
                    name: Deadline
                    weight_percent: 50
                    content: { headings: { en: Ends on Sunday } }
                    is_control: false
                    position: 1
                stats: {}
                run_count: 1
                estimated_recipients: 1200
                error: null
                created_by: null
                send_at: null
                next_run_at: null
                last_run_at: "2027-01-04T10:00:00.000Z"
                started_at: "2027-01-04T10:00:00.000Z"
                completed_at: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T10:00:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "422": *unprocessable
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/campaigns/{campaign_id}/stats":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *campaignId
    get:
      operationId: campaigns.stats
      tags: [campaigns]
      summary: Get a campaign's results
      description: "Returns rates, and counts by channel, hour and error, over all runs."
      x-scopes: [analytics:read]
      responses:
        "200":
          description: The results.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CampaignStats" }
              example:
                campaign:
                  id: cmp_01JGKX7D2F4H6K8M0P3R5T7V9W
                  app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                  name: Winter sale
                  type: one_time
                  status: completed
                  labels: [sale]
                  category: null
                  audience: { segments: [seg_01JGKX5B0D2F4H6K8N1Q3S5V7W] }
                  content: *content
                  template_id: null
                  template_version: null
                  delivery: {}
                  recurrence: null
                  approval: { required: false }
                  ab_test: {}
                  variants: []
                  stats:
                    runs: 1
                    targeted: 1200
                    sent: 1200
                    delivered: 1176
                    opened: 300
                    clicked: 120
                    converted: 24
                  run_count: 1
                  estimated_recipients: 1200
                  error: null
                  created_by: null
                  send_at: null
                  next_run_at: null
                  last_run_at: "2027-01-04T10:00:00.000Z"
                  started_at: "2027-01-04T10:00:00.000Z"
                  completed_at: "2027-01-04T10:00:00.000Z"
                  created_at: "2027-01-04T09:30:00.000Z"
                  updated_at: "2027-01-04T10:00:00.000Z"
                rates: { delivery_rate: 0.98, open_rate: 0.25, click_rate: 0.1, failure_rate: 0, conversion_rate: 0.02 }
                channels: [{ channel: ios_push, targeted: 1200, sent: 1200, failed: 0, opened: 300, clicked: 120 }]
                hourly: [{ hour: "2027-01-04T10:00:00.000Z", sent: 1200, failed: 0, opened: 300, clicked: 120 }]
                errors: []
                messages:
                  - &message
                    id: msg_01JGKX8E3G5J7M9N1Q4S6V8W0X
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    source: campaign
                    status: completed
                    idempotency_key: null
                    name: Winter sale
                    category: null
                    template_id: null
                    campaign_id: cmp_01JGKX7D2F4H6K8M0P3R5T7V9W
                    error: null
                    content: *content
                    target: { included_segments: [seg_01JGKX5B0D2F4H6K8N1Q3S5V7W] }
                    options: {}
                    labels: [sale]
                    variants: null
                    counts: { targeted: 1200, sent: 1200, delivered: 1176, opened: 300, clicked: 120, converted: 24 }
                    requested_by: { type: system }
                    scheduled_for: null
                    started_at: "2027-01-04T10:00:00.000Z"
                    completed_at: "2027-01-04T10:00:00.000Z"
                    created_at: "2027-01-04T10:00:00.000Z"
                    updated_at: "2027-01-04T10:00:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/campaigns/{campaign_id}/variants/stats":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *campaignId
    get:
      operationId: campaigns.variantStats
      tags: [campaigns]
      summary: Compare a campaign's variants
      description: "Returns the results of each variant, which one leads and whether its lead is significant."
      x-scopes: [analytics:read]
      responses:
        "200":
          description: The comparison.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CampaignVariantStats" }
              example:
                ab_test:
                  enabled: true
                  test_percentage: 20
                  winner: { mode: manual, metric: click_rate }
                  phase: testing
                leader: cvr_01JGKX7D6B8D0F2H4K6N8Q0S2V
                significance: { p_value: 0.005, significant: true, metric: click_rate }
                variants:
                  - variant_id: cvr_01JGKX7D5A7C9E1G3J5M7P9R1T
                    name: Discount
                    weight_percent: 50
                    is_control: false
                    targeted: 120
                    sent: 120
                    delivered: 120
                    opened: 30
                    clicked: 9
                    converted: 3
                    holdout: 0
                    open_rate: 0.25
                    click_rate: 0.075
                    conversion_rate: 0.025
                  - variant_id: cvr_01JGKX7D6B8D0F2H4K6N8Q0S2V
                    name: Deadline
                    weight_percent: 50
                    is_control: false
                    targeted: 120
                    sent: 120
                    delivered: 120
                    opened: 30
                    clicked: 24
                    converted: 3
                    holdout: 0
                    open_rate: 0.25
                    click_rate: 0.2
                    conversion_rate: 0.025
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/campaigns/{campaign_id}/deliveries":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *campaignId
    get:
      operationId: campaigns.deliveries
      tags: [campaigns]
      summary: List a campaign's deliveries
      description: Lists one delivery for each run and subscription.
      x-scopes: [analytics:read]
      x-pagination: cursor
      parameters:
        - { $ref: "./common.yaml#/components/parameters/Limit" }
        - { $ref: "./common.yaml#/components/parameters/Cursor" }
        - { $ref: "./common.yaml#/components/parameters/Sort" }
        - { $ref: "./common.yaml#/components/parameters/Filter" }
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: "./notifications.yaml#/components/schemas/DeliveryStatus" }
      responses:
        "200":
          description: A page of deliveries.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "./notifications.yaml#/components/schemas/DeliveryPage" }
              example:
                data:
                  - id: dlv_01JGKX8E7K9N1Q3S5V7X9Z1B3D
                    message_id: msg_01JGKX8E3G5J7M9N1Q4S6V8W0X
                    subscription_id: sub_01JGKX3A8C0E2G4J6M8P0R2T4V
                    user_id: usr_01JGKX2Z7B9D1F3H5K7N9Q1S3V
                    channel: ios_push
                    provider: apns
                    status: delivered
                    attempt_count: 1
                    provider_message_id: null
                    error_code: null
                    error_message: null
                    suppression_reason: null
                    send_after: null
                    sent_at: "2027-01-04T10:00:00.000Z"
                    delivered_at: "2027-01-04T10:00:00.000Z"
                    opened_at: null
                    clicked_at: null
                    failed_at: null
                    created_at: "2027-01-04T10:00:00.000Z"
                next_cursor: null
                has_more: false
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/campaigns/{campaign_id}/messages":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *campaignId
    get:
      operationId: campaigns.messages
      tags: [campaigns]
      summary: List a campaign's notifications
      description: "Lists the notifications that the campaign's runs made. The list comes whole, so `has_more` is always false."
      x-scopes: [analytics:read]
      x-pagination: array
      responses:
        "200":
          description: The notifications.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "./notifications.yaml#/components/schemas/MessagePage" }
              example: { data: [*message], next_cursor: null, has_more: false }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  schemas:
    CampaignStatus:
      description: Where a campaign is in its life. One that awaits approval is a `draft`.
      type: string
      x-open-enum: true
      enum: [draft, scheduled, running, paused, completed, cancelled, failed]
    CampaignType:
      description: How a campaign is started.
      type: string
      x-open-enum: true
      enum: [one_time, scheduled, recurring, automated, transactional]
    CampaignWritableType:
      description: The types that you can give a campaign.
      type: string
      enum: [one_time, scheduled, recurring]
    CampaignTimezoneMode:
      description: "When each recipient gets the message: at once, at `delivery_time_of_day` in their own time zone, or at a time picked for them."
      type: string
      x-open-enum: true
      enum: [immediate, per_user_timezone, optimized]
    CampaignMetric:
      description: The rate by which variants are compared.
      type: string
      x-open-enum: true
      enum: [open_rate, click_rate, conversion_rate]
    CampaignWinnerMode:
      description: Whether you or the server picks the winning variant.
      type: string
      x-open-enum: true
      enum: [manual, auto]
    CampaignAbTestPhase:
      description: How far an A/B test has come.
      type: string
      x-open-enum: true
      enum: [testing, winner_sent]
    CampaignPendingAction:
      description: The action that waits for approval.
      type: string
      x-open-enum: true
      enum: [send, schedule]
    CampaignAudience:
      description: "Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone selects from everyone."
      type: object
      properties:
        all: { type: boolean, description: Selects every subscribed user. }
        segments:
          type: array
          maxItems: 50
          items: { type: string, minLength: 1 }
          description: Ids of the segments to include.
        exclude_segments:
          type: array
          maxItems: 50
          items: { type: string, minLength: 1 }
          description: Ids of the segments to leave out.
        filters: { $ref: "./segments.yaml#/components/schemas/Filter", description: Conditions that a user must meet. }
        channels:
          type: array
          minItems: 1
          items: { $ref: "./common.yaml#/components/schemas/Channel" }
          description: Only these channels.
        test_devices_only: { type: boolean, description: Only subscriptions that are marked as test devices. }
    CampaignDeliveryOptions:
      description: When and how fast a campaign is delivered.
      type: object
      properties:
        timezone_mode: { $ref: "#/components/schemas/CampaignTimezoneMode" }
        delivery_time_of_day:
          $ref: "./common.yaml#/components/schemas/TimeOfDay"
          description: The local time to deliver at. `per_user_timezone` needs it.
        throttle_per_minute:
          type: integer
          format: int32
          minimum: 0
          maximum: 1000000
          description: The most deliveries in a minute. 0 means no limit.
        ttl:
          type: integer
          format: int32
          minimum: 60
          maximum: 2419200
          description: Seconds after which an undelivered message expires.
        priority: { $ref: "./common.yaml#/components/schemas/Priority" }
        collapse_id:
          type: string
          maxLength: 64
          description: A newer push with the same value replaces this one on the device.
        frequency_cap_exempt: { type: boolean, description: Skips the app's frequency caps. }
        quiet_hours_exempt: { type: boolean, description: Skips the app's quiet hours. }
        one_per_user: { type: boolean, description: Reaches each user on one subscription only. }
    CampaignRecurrence:
      description: A repeating schedule.
      type: object
      required: [cron]
      properties:
        cron:
          type: string
          minLength: 9
          maxLength: 100
          description: "A cron expression of five fields, such as `0 9 * * 1`."
        until:
          type: [string, "null"]
          format: date-time
          description: No run starts after this time. Null means no end.
        timezone:
          type: string
          minLength: 1
          maxLength: 64
          description: The IANA time zone of `cron`. The default is the app's.
    CampaignWinnerRule:
      description: How the winner of an A/B test is picked.
      type: object
      properties:
        mode: { $ref: "#/components/schemas/CampaignWinnerMode" }
        metric: { $ref: "#/components/schemas/CampaignMetric" }
        evaluate_after_minutes:
          type: integer
          format: int32
          minimum: 5
          description: Minutes from the start of the test until `auto` decides.
    CampaignAudienceInput:
      description: "Who gets a campaign. `all` and `segments` select; the other fields narrow, and `filters` alone selects from everyone."
      type: object
      allOf: [{ $ref: "#/components/schemas/CampaignAudience" }]
      unevaluatedProperties: false
      properties:
        filters:
          $ref: "./segments.yaml#/components/schemas/FilterInput"
          description: Conditions that a user must meet.
    CampaignDeliveryOptionsInput:
      description: When and how fast a campaign is delivered.
      type: object
      allOf: [{ $ref: "#/components/schemas/CampaignDeliveryOptions" }]
      unevaluatedProperties: false
    CampaignRecurrenceInput:
      description: A repeating schedule.
      type: object
      allOf: [{ $ref: "#/components/schemas/CampaignRecurrence" }]
      unevaluatedProperties: false
    CampaignWinnerRuleInput:
      description: How the winner of an A/B test is picked.
      type: object
      allOf: [{ $ref: "#/components/schemas/CampaignWinnerRule" }]
      unevaluatedProperties: false
    CampaignSignificance:
      description: The result of a z-test between the leading variants.
      type: object
      required: [p_value, significant, metric]
      properties:
        p_value: { type: number, format: double, description: How likely so large a difference is by chance alone. }
        significant: { type: boolean, description: Whether `p_value` is below 0.05. }
        metric: { $ref: "#/components/schemas/CampaignMetric" }
    CampaignAbTest:
      description: The settings and outcome of an A/B test. Empty when the campaign has none.
      type: object
      properties:
        enabled: { type: boolean, description: Whether the variants are tested on a part of the audience first. }
        test_percentage:
          type: integer
          format: int32
          minimum: 1
          maximum: 100
          description: The share of the audience that gets the test. The rest gets the winner.
        winner: { $ref: "#/components/schemas/CampaignWinnerRule" }
        phase: { $ref: "#/components/schemas/CampaignAbTestPhase" }
        winner_variant_id: { type: string, description: The variant that won. }
        decided_by: { type: string, description: Who or what picked the winner. }
        decided_at: { type: string, format: date-time, description: When the winner was picked. }
        significance: { $ref: "#/components/schemas/CampaignSignificance" }
    CampaignAbTestInput:
      description: The settings of an A/B test.
      type: object
      additionalProperties: false
      properties:
        enabled: { type: boolean, description: Whether the variants are tested on a part of the audience first. }
        test_percentage:
          type: integer
          format: int32
          minimum: 1
          maximum: 100
          description: The share of the audience that gets the test. The rest gets the winner.
        winner: { $ref: "#/components/schemas/CampaignWinnerRuleInput" }
    CampaignVariant:
      description: One version of a campaign's content.
      type: object
      required: [id, name, weight_percent, content, is_control, position]
      properties:
        id: { type: string }
        name: { type: string }
        weight_percent:
          type: integer
          format: int32
          description: The variant's share of the recipients. The weights add up to 100.
        content:
          anyOf: [{ $ref: "./content.yaml#/components/schemas/Content" }, { type: "null" }]
          description: Overrides the campaign's content.
        is_control: { type: boolean, description: A control group gets nothing. At most one variant is the control. }
        position: { type: integer, format: int32, description: "Its place in the list, from 0." }
    CampaignVariantInput:
      description: One version of a campaign's content.
      type: object
      additionalProperties: false
      required: [name, weight_percent]
      properties:
        id: { type: string, minLength: 1, description: The id of an existing variant to keep. }
        name: { type: string, minLength: 1, maxLength: 60 }
        weight_percent:
          type: integer
          format: int32
          minimum: 1
          maximum: 99
          description: The variant's share of the recipients. The weights add up to 100.
        content:
          anyOf: [{ $ref: "./content.yaml#/components/schemas/ContentInput" }, { type: "null" }]
          description: Overrides the campaign's content.
        is_control: { type: boolean, description: A control group gets nothing. At most one variant is the control. }
    CampaignApproval:
      description: The state of approval. Fields that do not apply are absent.
      type: object
      required: [required]
      properties:
        required: { type: boolean, description: Whether the app demands approval before a campaign goes out. }
        pending_action: { $ref: "#/components/schemas/CampaignPendingAction" }
        requested_by: { type: string, description: Who asked to send or schedule. }
        requested_at: { type: string, format: date-time }
        approved_by: { type: string, description: Who approved. }
        approved_at: { type: string, format: date-time }
    CampaignCounts:
      description: Totals over all of a campaign's runs. An absent count is 0.
      type: object
      properties:
        runs: { type: integer, format: int64, description: Runs started. }
        targeted: { type: integer, format: int64, description: Subscriptions selected. }
        suppressed: { type: integer, format: int64, description: "Deliveries held back, such as by an opt-out." }
        sent: { type: integer, format: int64, description: Deliveries that a provider accepted. }
        delivered: { type: integer, format: int64, description: Deliveries confirmed as received. }
        failed: { type: integer, format: int64, description: Deliveries that failed. }
        opened: { type: integer, format: int64, description: Deliveries opened. }
        clicked: { type: integer, format: int64, description: Deliveries clicked. }
        converted: { type: integer, format: int64, description: Deliveries that led to an outcome. }
        bounced: { type: integer, format: int64, description: Deliveries that bounced. }
        complained: { type: integer, format: int64, description: Deliveries reported as spam. }
        unsubscribed: { type: integer, format: int64, description: Deliveries that led to an opt-out. }
        sms_segments: { type: integer, format: int64, description: SMS parts sent. }
    Campaign:
      description: "A message to an audience, sent once or on a schedule. Each run makes one notification."
      type: object
      required:
        - id
        - app_id
        - name
        - type
        - status
        - labels
        - category
        - audience
        - content
        - template_id
        - template_version
        - delivery
        - recurrence
        - approval
        - ab_test
        - variants
        - stats
        - run_count
        - estimated_recipients
        - error
        - created_by
        - send_at
        - next_run_at
        - last_run_at
        - started_at
        - completed_at
        - created_at
        - updated_at
      properties:
        id: { type: string }
        app_id: { type: string }
        name: { type: string }
        type: { $ref: "#/components/schemas/CampaignType" }
        status: { $ref: "#/components/schemas/CampaignStatus" }
        labels: { type: array, items: { type: string }, description: "Your own labels, for filtering." }
        category:
          type: [string, "null"]
          description: The key of a notification category. Users who opted out of it are suppressed.
        audience: { $ref: "#/components/schemas/CampaignAudience" }
        content: { $ref: "./content.yaml#/components/schemas/Content" }
        template_id: { type: [string, "null"], description: The template that supplies the content. }
        template_version:
          type: [integer, "null"]
          format: int32
          description: Pins a version of the template. Null means the latest.
        delivery: { $ref: "#/components/schemas/CampaignDeliveryOptions" }
        recurrence: { anyOf: [{ $ref: "#/components/schemas/CampaignRecurrence" }, { type: "null" }] }
        approval: { $ref: "#/components/schemas/CampaignApproval" }
        ab_test: { $ref: "#/components/schemas/CampaignAbTest" }
        variants: { type: array, items: { $ref: "#/components/schemas/CampaignVariant" } }
        stats: { $ref: "#/components/schemas/CampaignCounts" }
        run_count: { type: integer, format: int64, description: Runs started so far. }
        estimated_recipients:
          type: [integer, "null"]
          format: int64
          description: The size of the audience when it was last counted.
        error: { type: [string, "null"], description: Why the campaign failed. }
        created_by: { type: [string, "null"], description: The key or account that created it. }
        send_at: { type: [string, "null"], format: date-time, description: The time of a single scheduled run. }
        next_run_at: { type: [string, "null"], format: date-time, description: When the next run is due. }
        last_run_at: { type: [string, "null"], format: date-time, description: When the latest run started. }
        started_at: { type: [string, "null"], format: date-time, description: When the first run started. }
        completed_at: { type: [string, "null"], format: date-time, description: When the campaign ended. }
        created_at: { type: string, format: date-time }
        updated_at: { type: string, format: date-time }
    CampaignPage:
      description: A page of campaigns.
      type: object
      allOf: [{ $ref: "./common.yaml#/components/schemas/Page" }]
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/Campaign" } }
    CampaignInput:
      description: A new campaign.
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: { type: string, minLength: 2, maxLength: 120 }
        type:
          $ref: "#/components/schemas/CampaignWritableType"
          description: A new campaign is `one_time` unless you say otherwise.
        audience: { $ref: "#/components/schemas/CampaignAudienceInput" }
        content: { $ref: "./content.yaml#/components/schemas/ContentInput" }
        template_id:
          type: [string, "null"]
          minLength: 1
          description: A template that supplies the content. Fields of `content` override it.
        template_version:
          type: [integer, "null"]
          format: int32
          minimum: 1
          description: Pins a version of the template. Null means the latest.
        labels:
          type: array
          maxItems: 10
          items: { type: string, minLength: 1, maxLength: 40 }
          description: "Your own labels, for filtering."
        category:
          type: [string, "null"]
          minLength: 1
          maxLength: 64
          description: The key of a notification category. Users who opted out of it are suppressed.
        delivery: { $ref: "#/components/schemas/CampaignDeliveryOptionsInput" }
        send_at:
          type: [string, "null"]
          format: date-time
          description: "Stored only: nothing runs until you schedule the campaign."
        recurrence:
          anyOf: [{ $ref: "#/components/schemas/CampaignRecurrenceInput" }, { type: "null" }]
          description: "Stored only: nothing runs until you schedule the campaign."
        ab_test: { $ref: "#/components/schemas/CampaignAbTestInput" }
        variants:
          type: array
          maxItems: 10
          items: { $ref: "#/components/schemas/CampaignVariantInput" }
          description: "The whole list of variants: none, or at least two."
    CampaignUpdateInput:
      description: Changes to a campaign.
      type: object
      additionalProperties: false
      properties:
        name: { type: string, minLength: 2, maxLength: 120 }
        type:
          $ref: "#/components/schemas/CampaignWritableType"
          description: A new campaign is `one_time` unless you say otherwise.
        audience: { $ref: "#/components/schemas/CampaignAudienceInput" }
        content: { $ref: "./content.yaml#/components/schemas/ContentInput" }
        template_id:
          type: [string, "null"]
          minLength: 1
          description: A template that supplies the content. Fields of `content` override it.
        template_version:
          type: [integer, "null"]
          format: int32
          minimum: 1
          description: Pins a version of the template. Null means the latest.
        labels:
          type: array
          maxItems: 10
          items: { type: string, minLength: 1, maxLength: 40 }
          description: "Your own labels, for filtering."
        category:
          type: [string, "null"]
          minLength: 1
          maxLength: 64
          description: The key of a notification category. Users who opted out of it are suppressed.
        delivery: { $ref: "#/components/schemas/CampaignDeliveryOptionsInput" }
        send_at:
          type: [string, "null"]
          format: date-time
          description: "Stored only: nothing runs until you schedule the campaign."
        recurrence:
          anyOf: [{ $ref: "#/components/schemas/CampaignRecurrenceInput" }, { type: "null" }]
          description: "Stored only: nothing runs until you schedule the campaign."
        ab_test: { $ref: "#/components/schemas/CampaignAbTestInput" }
        variants:
          type: array
          maxItems: 10
          items: { $ref: "#/components/schemas/CampaignVariantInput" }
          description: "The whole list of variants: none, or at least two."
    CampaignScheduleInput:
      description: "When to run. With neither field, the values stored on the campaign apply."
      type: object
      additionalProperties: false
      properties:
        send_at: { type: string, format: date-time, description: "The time of a single run, in the future." }
        recurrence: { $ref: "#/components/schemas/CampaignRecurrenceInput" }
    CampaignWinnerInput:
      description: The winner of an A/B test.
      type: object
      additionalProperties: false
      required: [variant_id]
      properties:
        variant_id: { type: string, minLength: 1, description: The variant to send to the rest of the audience. }
    CampaignRates:
      description: "A campaign's rates, from 0 to 1. A rate is null when its divisor is 0."
      type: object
      required: [delivery_rate, open_rate, click_rate, failure_rate, conversion_rate]
      properties:
        delivery_rate: { type: [number, "null"], format: double }
        open_rate: { type: [number, "null"], format: double }
        click_rate: { type: [number, "null"], format: double }
        failure_rate: { type: [number, "null"], format: double }
        conversion_rate: { type: [number, "null"], format: double }
    CampaignChannelStats:
      description: A campaign's counts on one channel.
      type: object
      required: [channel, targeted, sent, failed, opened, clicked]
      properties:
        channel: { $ref: "./common.yaml#/components/schemas/Channel" }
        targeted: { type: integer, format: int64, description: Subscriptions selected. }
        sent: { type: integer, format: int64, description: Deliveries that a provider accepted. }
        failed: { type: integer, format: int64, description: Deliveries that failed. }
        opened: { type: integer, format: int64, description: Deliveries opened. }
        clicked: { type: integer, format: int64, description: Deliveries clicked. }
    CampaignHourStats:
      description: A campaign's counts in one hour.
      type: object
      required: [hour, sent, failed, opened, clicked]
      properties:
        hour: { type: string, format: date-time, description: The start of the hour. }
        sent: { type: integer, format: int64, description: Deliveries that a provider accepted. }
        failed: { type: integer, format: int64, description: Deliveries that failed. }
        opened: { type: integer, format: int64, description: Deliveries opened. }
        clicked: { type: integer, format: int64, description: Deliveries clicked. }
    CampaignStats:
      description: The results of a campaign.
      type: object
      required: [campaign, rates, channels, hourly, errors, messages]
      properties:
        campaign: { $ref: "#/components/schemas/Campaign" }
        rates: { $ref: "#/components/schemas/CampaignRates" }
        channels: { type: array, items: { $ref: "#/components/schemas/CampaignChannelStats" } }
        hourly: { type: array, items: { $ref: "#/components/schemas/CampaignHourStats" } }
        errors:
          type: array
          items: { $ref: "./analytics.yaml#/components/schemas/ErrorCount" }
          description: Failed deliveries by error.
        messages:
          type: array
          items: { $ref: "./notifications.yaml#/components/schemas/Message" }
          description: The notifications that its runs made.
    CampaignVariantResult:
      description: The results of one variant. Rates are from 0 to 1.
      type: object
      required:
        - variant_id
        - name
        - weight_percent
        - is_control
        - targeted
        - sent
        - delivered
        - opened
        - clicked
        - converted
        - holdout
        - open_rate
        - click_rate
        - conversion_rate
      properties:
        variant_id: { type: string }
        name: { type: string }
        weight_percent:
          type: integer
          format: int32
          description: The variant's share of the recipients. The weights add up to 100.
        is_control: { type: boolean, description: A control group gets nothing. At most one variant is the control. }
        targeted: { type: integer, format: int64, description: Subscriptions selected. }
        sent: { type: integer, format: int64, description: Deliveries that a provider accepted. }
        delivered: { type: integer, format: int64, description: Deliveries confirmed as received. }
        opened: { type: integer, format: int64, description: Deliveries opened. }
        clicked: { type: integer, format: int64, description: Deliveries clicked. }
        converted: { type: integer, format: int64, description: Deliveries that led to an outcome. }
        holdout:
          type: integer
          format: int64
          description: Recipients who got nothing because they are in the control group.
        open_rate: { type: number, format: double }
        click_rate: { type: number, format: double }
        conversion_rate: { type: number, format: double }
    CampaignVariantStats:
      description: A comparison of a campaign's variants.
      type: object
      required: [ab_test, leader, significance, variants]
      properties:
        ab_test: { $ref: "#/components/schemas/CampaignAbTest" }
        leader: { type: [string, "null"], description: The id of the variant that is ahead. }
        significance: { $ref: "#/components/schemas/CampaignSignificance" }
        variants: { type: array, items: { $ref: "#/components/schemas/CampaignVariantResult" } }
