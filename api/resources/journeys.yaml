tags: [{ name: journeys, description: "Automated series of messages, waits and branches that each user goes through." }]

paths:
  "/v1/apps/{app_id}/journeys":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
    get:
      operationId: journeys.list
      tags: [journeys]
      summary: List journeys
      description: "Lists the app's journeys, without their graphs."
      x-scopes: [analytics:read]
      x-plan-feature: journeys
      x-pagination: cursor
      parameters:
        - { $ref: "./common.yaml#/components/parameters/Limit" }
        - { $ref: "./common.yaml#/components/parameters/Cursor" }
        - { $ref: "./common.yaml#/components/parameters/Sort" }
        - { $ref: "./common.yaml#/components/parameters/Filter" }
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: "#/components/schemas/JourneyStatus" }
        - name: q
          in: query
          description: Only names that contain this text.
          schema: { type: string, maxLength: 100 }
      responses:
        "200":
          description: A page of journeys.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JourneyPage" }
              example:
                data:
                  - &journey
                    id: jrn_01JGKXAG5J7M9P1Q3S6V8X0Y2Z
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    name: Cart reminder
                    description: null
                    status: active
                    current_version: 1
                    draft_version: null
                    trigger_kind: api
                    summary: &noRuns { runs_total: 0, active: 0, completed: 0, exited: 0, failed: 0, goal_reached: 0 }
                    published_at: "2027-01-04T10:00:00.000Z"
                    created_by: null
                    created_at: "2027-01-04T09:30:00.000Z"
                    updated_at: "2027-01-04T10:00:00.000Z"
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
      operationId: journeys.create
      tags: [journeys]
      summary: Create a journey
      description: Makes a draft. Nobody enters until you publish it.
      x-scopes: [notifications:write]
      x-plan-feature: journeys
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/JourneyInput" }
            example:
              name: Cart reminder
              graph: &graph
                nodes:
                  - { id: start, type: trigger, position: { x: 0, "y": 0 }, data: { trigger: { kind: api } } }
                  - { id: delay, type: wait, position: { x: 0, "y": 120 }, data: { wait: { seconds: 3600 } } }
                  - id: remind
                    type: send_push
                    position: { x: 0, "y": 240 }
                    data: { content: { contents: { en: Your cart is waiting. } } }
                  - { id: end, type: exit, position: { x: 0, "y": 360 }, data: {} }
                edges:
                  - { id: e1, source: start, target: delay, sourceHandle: next }
                  - { id: e2, source: delay, target: remind, sourceHandle: next }
                  - { id: e3, source: remind, target: end, sourceHandle: next }
              settings: &settings
                re_entry: { mode: after_exit }
                goals: [{ id: purchase, event_name: order_placed, exit: true }]
      responses:
        "201":
          description: The draft.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JourneyDetail" }
              example: &draft
                id: jrn_01JGKXAG5J7M9P1Q3S6V8X0Y2Z
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Cart reminder
                description: null
                status: draft
                current_version: null
                draft_version: 1
                trigger_kind: api
                summary: *noRuns
                published_at: null
                created_by: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T09:30:00.000Z"
                editing: &draftVersion
                  version: 1
                  graph: *graph
                  settings: *settings
                  published_at: null
                  published_by: null
                  created_at: "2027-01-04T09:30:00.000Z"
                  updated_at: "2027-01-04T09:30:00.000Z"
                issues: []
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/journeys/{journey_id}":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - &journeyId
        name: journey_id
        in: path
        required: true
        description: The journey.
        schema: { type: string, minLength: 1 }
        example: jrn_01JGKXAG5J7M9P1Q3S6V8X0Y2Z
    get:
      operationId: journeys.get
      tags: [journeys]
      summary: Get a journey
      description: "Returns a journey with its graph, which is at `editing.graph`."
      x-scopes: [analytics:read]
      x-plan-feature: journeys
      responses:
        "200":
          description: The journey.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JourneyDetail" }
              example: &active
                id: jrn_01JGKXAG5J7M9P1Q3S6V8X0Y2Z
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Cart reminder
                description: null
                status: active
                current_version: 1
                draft_version: null
                trigger_kind: api
                summary: *noRuns
                published_at: "2027-01-04T10:00:00.000Z"
                created_by: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T10:00:00.000Z"
                editing: &publishedVersion
                  version: 1
                  graph: *graph
                  settings: *settings
                  published_at: "2027-01-04T10:00:00.000Z"
                  published_by: null
                  created_at: "2027-01-04T09:30:00.000Z"
                  updated_at: "2027-01-04T10:00:00.000Z"
                issues: []
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    patch:
      operationId: journeys.update
      tags: [journeys]
      summary: Update a journey
      description: Changes the name or description. This makes no new version.
      x-scopes: [notifications:write]
      x-plan-feature: journeys
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/JourneyUpdateInput" }
            example: { description: An hour after a cart is left }
      responses:
        "200":
          description: The journey.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JourneyDetail" }
              example:
                id: jrn_01JGKXAG5J7M9P1Q3S6V8X0Y2Z
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Cart reminder
                description: An hour after a cart is left
                status: active
                current_version: 1
                draft_version: null
                trigger_kind: api
                summary: *noRuns
                published_at: "2027-01-04T10:00:00.000Z"
                created_by: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T10:00:00.000Z"
                editing: *publishedVersion
                issues: []
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": &conflict { $ref: "./errors.yaml#/components/responses/Conflict" }
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    delete:
      operationId: journeys.delete
      tags: [journeys]
      summary: Delete a journey
      description: Deletes a journey that was never published. Archive any other.
      x-scopes: [notifications:write]
      x-plan-feature: journeys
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

  "/v1/apps/{app_id}/journeys/{journey_id}/draft":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *journeyId
    put:
      operationId: journeys.saveDraft
      tags: [journeys]
      summary: Save a journey's draft
      description: "Replaces the draft's graph and settings, and leaves the published version as it is. An unfinished graph is saved too, with its problems in `issues`."
      x-scopes: [notifications:write]
      x-plan-feature: journeys
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/JourneyDraftInput" }
            example: { graph: *graph, settings: *settings }
      responses:
        "200":
          description: The journey.
          headers: *headers
          content: { application/json: { schema: { $ref: "#/components/schemas/JourneyDetail" }, example: *draft } }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/journeys/{journey_id}/nodes/{node_id}":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *journeyId
      - name: node_id
        in: path
        required: true
        description: "The node, by its id in the graph."
        schema: { type: string, minLength: 1, maxLength: 64 }
        example: delay
    patch:
      operationId: journeys.updateNode
      tags: [journeys]
      summary: Update a node
      description: "Changes one node of the draft, and leaves the published version as it is."
      x-scopes: [notifications:write]
      x-plan-feature: journeys
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/JourneyNodeUpdateInput" }
            example: { data: { wait: { seconds: 3600 } } }
      responses:
        "200":
          description: The journey.
          headers: *headers
          content: { application/json: { schema: { $ref: "#/components/schemas/JourneyDetail" }, example: *draft } }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/journeys/{journey_id}/versions":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *journeyId
    get:
      operationId: journeys.versions
      tags: [journeys]
      summary: List a journey's versions
      description: "Lists every version with its graph, newest first."
      x-scopes: [analytics:read]
      x-plan-feature: journeys
      x-pagination: array
      responses:
        "200":
          description: The versions.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JourneyVersionList" }
              example: { data: [*publishedVersion] }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/journeys/{journey_id}/publish":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *journeyId
    post:
      operationId: journeys.publish
      tags: [journeys]
      summary: Publish a journey
      description: Checks the draft and makes it the version that users enter. Open runs stay on their own version. A draft with errors is a 400.
      x-scopes: [notifications:write]
      x-plan-feature: journeys
      responses:
        "200":
          description: The published version.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JourneyPublishResult" }
              example: { journey: *journey, version: 1, issues: [] }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "422": { $ref: "./errors.yaml#/components/responses/Unprocessable" }
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/journeys/{journey_id}/pause":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *journeyId
    post:
      operationId: journeys.pause
      tags: [journeys]
      summary: Pause a journey
      description: "Stops an active journey from admitting users, and holds its open runs."
      x-scopes: [notifications:write]
      x-plan-feature: journeys
      x-safe-to-repeat: true
      responses:
        "200":
          description: The journey.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JourneyDetail" }
              example:
                id: jrn_01JGKXAG5J7M9P1Q3S6V8X0Y2Z
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Cart reminder
                description: null
                status: paused
                current_version: 1
                draft_version: null
                trigger_kind: api
                summary: *noRuns
                published_at: "2027-01-04T10:00:00.000Z"
                created_by: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T10:00:00.000Z"
                editing: *publishedVersion
                issues: []
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/journeys/{journey_id}/resume":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *journeyId
    post:
      operationId: journeys.resume
      tags: [journeys]
      summary: Resume a journey
      description: Makes a paused journey active again.
      x-scopes: [notifications:write]
      x-plan-feature: journeys
      responses:
        "200":
          description: The journey.
          headers: *headers
          content: { application/json: { schema: { $ref: "#/components/schemas/JourneyDetail" }, example: *active } }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/journeys/{journey_id}/archive":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *journeyId
    post:
      operationId: journeys.archive
      tags: [journeys]
      summary: Archive a journey
      description: Closes a journey for good and ends its open runs.
      x-scopes: [notifications:write]
      x-plan-feature: journeys
      x-safe-to-repeat: true
      responses:
        "200":
          description: The journey.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JourneyDetail" }
              example:
                id: jrn_01JGKXAG5J7M9P1Q3S6V8X0Y2Z
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Cart reminder
                description: null
                status: archived
                current_version: 1
                draft_version: null
                trigger_kind: api
                summary: *noRuns
                published_at: "2027-01-04T10:00:00.000Z"
                created_by: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T10:00:00.000Z"
                editing: *publishedVersion
                issues: []
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/journeys/{journey_id}/duplicate":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *journeyId
    post:
      operationId: journeys.duplicate
      tags: [journeys]
      summary: Duplicate a journey
      description: "Makes a draft with the same graph and settings, and no runs."
      x-scopes: [notifications:write]
      x-plan-feature: journeys
      responses:
        "201":
          description: The copy.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JourneyDetail" }
              example:
                id: jrn_01JGKXCJ7M9P1R3S5V8X0Z2A4B
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Cart reminder (copy)
                description: null
                status: draft
                current_version: null
                draft_version: 1
                trigger_kind: api
                summary: *noRuns
                published_at: null
                created_by: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T09:30:00.000Z"
                editing: *draftVersion
                issues: []
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/journeys/{journey_id}/stats":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *journeyId
    get:
      operationId: journeys.stats
      tags: [journeys]
      summary: Get a journey's results
      description: "Counts runs in total and by node, goal and exit reason."
      x-scopes: [analytics:read]
      x-plan-feature: journeys
      parameters:
        - name: version
          in: query
          description: The version to count. The default is the published one.
          schema: { type: integer, format: int32, minimum: 1 }
        - { name: all_versions, in: query, description: Adds up all versions., schema: { type: boolean } }
      responses:
        "200":
          description: The results.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JourneyStats" }
              example:
                version: 1
                summary:
                  runs_total: 200
                  active: 20
                  completed: 130
                  exited: 50
                  failed: 0
                  goal_reached: 50
                  waiting: 20
                  goal_conversion_rate: 0.25
                nodes:
                  - node_id: remind
                    node_type: send_push
                    entered: 130
                    completed: 130
                    waiting_now: 0
                    skipped: 0
                    failed: 0
                    branches: { next: 130 }
                    messages: { sent: 130, opened: 41 }
                goals: [{ goal_id: purchase, reached: 50 }]
                exit_reasons: { goal: 50 }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/journeys/{journey_id}/runs":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *journeyId
    get:
      operationId: journeys.listRuns
      tags: [journeys]
      summary: List a journey's runs
      description: "Lists open and ended runs, without their steps."
      x-scopes: [analytics:read]
      x-plan-feature: journeys
      x-pagination: cursor
      parameters:
        - { $ref: "./common.yaml#/components/parameters/Limit" }
        - { $ref: "./common.yaml#/components/parameters/Cursor" }
        - { $ref: "./common.yaml#/components/parameters/Sort" }
        - { $ref: "./common.yaml#/components/parameters/Filter" }
        - name: status
          in: query
          description: Only this status.
          schema: { $ref: "#/components/schemas/JourneyRunStatus" }
        - { name: user_id, in: query, description: Only runs of this user., schema: { type: string, maxLength: 64 } }
        - name: version
          in: query
          description: Only runs on this version.
          schema: { type: integer, format: int32, minimum: 1 }
      responses:
        "200":
          description: A page of runs.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JourneyRunPage" }
              example:
                data:
                  - &run
                    id: jrun_01JGKXBH6K8N0Q2R4T7W9Y1Z3A
                    journey_id: jrn_01JGKXAG5J7M9P1Q3S6V8X0Y2Z
                    user_id: usr_01JGKX2Z7B9D1F3H5K7N9Q1S3V
                    external_id: user_42
                    version: 1
                    status: waiting
                    current_node_id: delay
                    exit_reason: null
                    goal_id: null
                    entered_at: "2027-01-04T10:00:00.000Z"
                    next_action_at: "2027-01-04T11:00:00.000Z"
                    completed_at: null
                    goal_reached_at: null
                    context: { cart_id: cart_1001 }
                next_cursor: null
                has_more: false
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    post:
      operationId: journeys.triggerRun
      tags: [journeys]
      summary: Enter a user into a journey
      description: "Starts a run for one user. A refusal, also for an unknown user, is not an error: check `entered` and `reason`."
      x-scopes: [notifications:write]
      x-plan-feature: journeys
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/JourneyRunInput" }
            example: { external_id: user_42, context: { cart_id: cart_1001 } }
      responses:
        "201":
          description: "The run, or why there is none."
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JourneyRunResult" }
              example: { entered: true, run: *run, reason: null }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/journeys/{journey_id}/runs/{run_id}":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *journeyId
      - name: run_id
        in: path
        required: true
        description: The run.
        schema: { type: string, minLength: 1 }
        example: jrun_01JGKXBH6K8N0Q2R4T7W9Y1Z3A
    get:
      operationId: journeys.getRun
      tags: [journeys]
      summary: Get a run
      description: Returns a run with each step that it has taken.
      x-scopes: [analytics:read]
      x-plan-feature: journeys
      responses:
        "200":
          description: The run.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JourneyRunDetail" }
              example:
                id: jrun_01JGKXBH6K8N0Q2R4T7W9Y1Z3A
                journey_id: jrn_01JGKXAG5J7M9P1Q3S6V8X0Y2Z
                user_id: usr_01JGKX2Z7B9D1F3H5K7N9Q1S3V
                external_id: user_42
                version: 1
                status: waiting
                current_node_id: delay
                exit_reason: null
                goal_id: null
                entered_at: "2027-01-04T10:00:00.000Z"
                next_action_at: "2027-01-04T11:00:00.000Z"
                completed_at: null
                goal_reached_at: null
                context: { cart_id: cart_1001 }
                journey_name: Cart reminder
                steps:
                  - &step
                    id: jstp_01JGKXBH7M9P1R3S5V8X0Z2A4B
                    node_id: start
                    node_type: trigger
                    status: completed
                    branch: next
                    result: {}
                    started_at: "2027-01-04T10:00:00.000Z"
                    finished_at: "2027-01-04T10:00:00.000Z"
                  - id: jstp_01JGKXBH8N0Q2S4T6W9Y1A3B5C
                    node_id: delay
                    node_type: wait
                    status: waiting
                    branch: null
                    result: {}
                    started_at: "2027-01-04T10:00:00.000Z"
                    finished_at: null
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    delete:
      operationId: journeys.exitRun
      tags: [journeys]
      summary: Take a user out of a journey
      description: "Ends an open run, which is kept with the status `exited`."
      x-scopes: [notifications:write]
      x-plan-feature: journeys
      responses:
        "200":
          description: The run.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JourneyRunDetail" }
              example:
                id: jrun_01JGKXBH6K8N0Q2R4T7W9Y1Z3A
                journey_id: jrn_01JGKXAG5J7M9P1Q3S6V8X0Y2Z
                user_id: usr_01JGKX2Z7B9D1F3H5K7N9Q1S3V
                external_id: user_42
                version: 1
                status: exited
                current_node_id: delay
                exit_reason: api
                goal_id: null
                entered_at: "2027-01-04T10:00:00.000Z"
                next_action_at: null
                completed_at: "2027-01-04T10:20:00.000Z"
                goal_reached_at: null
                context: { cart_id: cart_1001 }
                journey_name: Cart reminder
                steps:
                  - *step
                  - id: jstp_01JGKXBH8N0Q2S4T6W9Y1A3B5C
                    node_id: delay
                    node_type: wait
                    status: skipped
                    branch: null
                    result: {}
                    started_at: "2027-01-04T10:00:00.000Z"
                    finished_at: "2027-01-04T10:20:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": *conflict
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/users/by/{label}/{value}/journeys":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - { $ref: "./common.yaml#/components/parameters/UserLabel" }
      - { $ref: "./common.yaml#/components/parameters/UserValue" }
    get:
      operationId: journeys.listForUser
      tags: [journeys]
      summary: List a user's runs
      description: Lists a user's runs in all of the app's journeys.
      x-scopes: [users:read]
      x-plan-feature: journeys
      x-pagination: array
      responses:
        "200":
          description: The runs.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/JourneyUserRunList" }
              example:
                data:
                  - id: jrun_01JGKXBH6K8N0Q2R4T7W9Y1Z3A
                    journey_id: jrn_01JGKXAG5J7M9P1Q3S6V8X0Y2Z
                    user_id: usr_01JGKX2Z7B9D1F3H5K7N9Q1S3V
                    external_id: user_42
                    version: 1
                    status: waiting
                    current_node_id: delay
                    exit_reason: null
                    goal_id: null
                    entered_at: "2027-01-04T10:00:00.000Z"
                    next_action_at: "2027-01-04T11:00:00.000Z"
                    completed_at: null
                    goal_reached_at: null
                    context: { cart_id: cart_1001 }
                    journey_name: Cart reminder
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  schemas:
    JourneyStatus:
      description: Where a journey is in its life. Only an `active` one admits users.
      type: string
      x-open-enum: true
      enum: [draft, active, paused, archived]
    JourneyRunStatus:
      description: Where a user's run stands. `active` and `waiting` runs are open.
      type: string
      x-open-enum: true
      enum: [active, waiting, completed, exited, failed]
    JourneyStepStatus:
      description: How a step went.
      type: string
      x-open-enum: true
      enum: [completed, waiting, failed, skipped]
    JourneyNodeType:
      description: What a node does.
      type: string
      x-open-enum: true
      enum: [trigger, send_push, send_email, send_sms, show_in_app, wait, branch, exit]
    JourneyTriggerKind:
      description: "What enters a user: your call, an event of theirs, or joining a segment."
      type: string
      x-open-enum: true
      enum: [api, event, segment]
    JourneyHandle:
      description: "A way out of a node. A branch has `yes` and `no`, an exit has none, and the others have `next`."
      type: string
      x-open-enum: true
      enum: [next, "yes", "no"]
    JourneyReEntryMode:
      description: Whether a user may enter again once their run has ended.
      type: string
      x-open-enum: true
      enum: [never, after_exit]
    JourneyRefusalReason:
      description: Why a user was not entered.
      type: string
      x-open-enum: true
      enum: [inactive, outside_schedule, re_entry, already_active, unknown_user]
    JourneyTrigger:
      description: What enters a user into a journey.
      type: object
      required: [kind]
      properties:
        kind: { $ref: "#/components/schemas/JourneyTriggerKind" }
        event_name: { type: string, minLength: 1, maxLength: 100, description: "The event, for the kind `event`." }
        segment_id: { type: string, minLength: 1, description: "The segment, for the kind `segment`." }
    JourneyWait:
      description: How long a run stays at a wait node.
      type: object
      required: [seconds]
      properties:
        seconds:
          type: integer
          format: int32
          minimum: 1
          maximum: 31536000
          description: "The length of the wait, at most a year."
    JourneyPosition:
      description: Where an editor draws a node. It has no effect on runs.
      type: object
      required: [x, "y"]
      properties:
        x: { type: number, format: double }
        "y": { type: number, format: double }
    JourneyNodeData:
      description: "A node's settings. Its type decides which fields apply, and publishing checks that those it needs are there."
      type: object
      properties:
        label: { type: string, maxLength: 120, description: "A name to display, on any node." }
        trigger: { $ref: "#/components/schemas/JourneyTrigger", description: For `trigger`. }
        content:
          $ref: "./content.yaml#/components/schemas/Content"
          description: What a send node sends. It overrides the template.
        template_id: { type: string, minLength: 1, description: The template that supplies a send node's content. }
        category:
          type: string
          minLength: 1
          maxLength: 64
          description: The key of a send node's notification category. Users who opted out of it get nothing.
        in_app_message_id: { type: string, minLength: 1, description: The message that `show_in_app` shows. }
        wait: { $ref: "#/components/schemas/JourneyWait", description: For `wait`. }
        filter:
          $ref: "./segments.yaml#/components/schemas/Filter"
          description: "For `branch`: users who match leave by `yes`, the others by `no`."
    JourneyNode:
      description: One step of a journey.
      type: object
      required: [id, type, data]
      properties:
        id: { type: string, minLength: 1, maxLength: 64, description: "Your id for the node, unique in the graph." }
        type: { $ref: "#/components/schemas/JourneyNodeType" }
        position: { $ref: "#/components/schemas/JourneyPosition" }
        data: { $ref: "#/components/schemas/JourneyNodeData" }
    JourneyEdge:
      description: A link from one node to the next.
      type: object
      required: [id, source, target]
      properties:
        id: { type: string, minLength: 1, maxLength: 200, description: "Your id for the edge, unique in the graph." }
        source: { type: string, minLength: 1, maxLength: 64, description: The id of the node that it leaves. }
        target: { type: string, minLength: 1, maxLength: 64, description: The id of the node that it leads to. }
        sourceHandle:
          $ref: "#/components/schemas/JourneyHandle"
          description: The way out of `source`. The default is `next`.
    JourneyGraph:
      description: "The steps of a journey and the links between them, in the layout of React Flow."
      type: object
      required: [nodes, edges]
      properties:
        nodes: { type: array, maxItems: 200, items: { $ref: "#/components/schemas/JourneyNode" } }
        edges: { type: array, maxItems: 400, items: { $ref: "#/components/schemas/JourneyEdge" } }
    JourneyReEntry:
      description: The rule for entering a journey more than once.
      type: object
      required: [mode]
      properties:
        mode: { $ref: "#/components/schemas/JourneyReEntryMode" }
    JourneyGoal:
      description: An event that counts as a success during a run.
      type: object
      required: [id, event_name]
      properties:
        id: { type: string, minLength: 1, maxLength: 64, description: "Your id for the goal, unique in the journey." }
        event_name: { type: string, minLength: 1, maxLength: 100, description: The event that reaches the goal. }
        exit: { type: boolean, description: Whether reaching the goal ends the run. }
    JourneySchedule:
      description: The period in which users may enter.
      type: object
      properties:
        start_at: { type: [string, "null"], format: date-time, description: Nobody enters before this time. }
        end_at: { type: [string, "null"], format: date-time, description: Nobody enters after this time. }
    JourneySettings:
      description: Rules that hold across a journey.
      type: object
      properties:
        re_entry: { $ref: "#/components/schemas/JourneyReEntry" }
        goals: { type: array, maxItems: 20, items: { $ref: "#/components/schemas/JourneyGoal" } }
        exit_events:
          type: array
          maxItems: 20
          items: { type: string, minLength: 1, maxLength: 100 }
          description: Names of events that end a user's open run.
        exit_tags: { $ref: "./common.yaml#/components/schemas/Tags", description: Set on the user when their run ends. }
        schedule: { $ref: "#/components/schemas/JourneySchedule" }
    JourneyTriggerInput:
      description: What enters a user into a journey.
      type: object
      allOf: [{ $ref: "#/components/schemas/JourneyTrigger" }]
      unevaluatedProperties: false
    JourneyWaitInput:
      description: How long a run stays at a wait node.
      type: object
      allOf: [{ $ref: "#/components/schemas/JourneyWait" }]
      unevaluatedProperties: false
    JourneyPositionInput:
      description: Where an editor draws a node. It has no effect on runs.
      type: object
      allOf: [{ $ref: "#/components/schemas/JourneyPosition" }]
      unevaluatedProperties: false
    JourneyNodeDataInput:
      description: "A node's settings. Its type decides which fields apply, and publishing checks that those it needs are there."
      type: object
      allOf: [{ $ref: "#/components/schemas/JourneyNodeData" }]
      unevaluatedProperties: false
      properties:
        trigger: { $ref: "#/components/schemas/JourneyTriggerInput", description: For `trigger`. }
        content:
          $ref: "./content.yaml#/components/schemas/ContentInput"
          description: What a send node sends. It overrides the template.
        wait: { $ref: "#/components/schemas/JourneyWaitInput", description: For `wait`. }
        filter:
          $ref: "./segments.yaml#/components/schemas/FilterInput"
          description: "For `branch`: users who match leave by `yes`, the others by `no`."
    JourneyNodeInput:
      description: One step of a journey.
      type: object
      allOf: [{ $ref: "#/components/schemas/JourneyNode" }]
      unevaluatedProperties: false
      properties:
        position: { $ref: "#/components/schemas/JourneyPositionInput" }
        data: { $ref: "#/components/schemas/JourneyNodeDataInput" }
    JourneyEdgeInput:
      description: A link from one node to the next.
      type: object
      allOf: [{ $ref: "#/components/schemas/JourneyEdge" }]
      unevaluatedProperties: false
    JourneyGraphInput:
      description: "The steps of a journey and the links between them, in the layout of React Flow."
      type: object
      allOf: [{ $ref: "#/components/schemas/JourneyGraph" }]
      unevaluatedProperties: false
      properties:
        nodes: { type: array, maxItems: 200, items: { $ref: "#/components/schemas/JourneyNodeInput" } }
        edges: { type: array, maxItems: 400, items: { $ref: "#/components/schemas/JourneyEdgeInput" } }
    JourneyReEntryInput:
      description: The rule for entering a journey more than once.
      type: object
      allOf: [{ $ref: "#/components/schemas/JourneyReEntry" }]
      unevaluatedProperties: false
    JourneyGoalInput:
      description: An event that counts as a success during a run.
      type: object
      allOf: [{ $ref: "#/components/schemas/JourneyGoal" }]
      unevaluatedProperties: false
    JourneyScheduleInput:
      description: The period in which users may enter.
      type: object
      allOf: [{ $ref: "#/components/schemas/JourneySchedule" }]
      unevaluatedProperties: false
    JourneySettingsInput:
      description: Rules that hold across a journey.
      type: object
      allOf: [{ $ref: "#/components/schemas/JourneySettings" }]
      unevaluatedProperties: false
      properties:
        re_entry: { $ref: "#/components/schemas/JourneyReEntryInput" }
        goals: { type: array, maxItems: 20, items: { $ref: "#/components/schemas/JourneyGoalInput" } }
        schedule: { $ref: "#/components/schemas/JourneyScheduleInput" }
    JourneySummary:
      description: Counts of a journey's runs.
      type: object
      required: [runs_total, active, completed, exited, failed, goal_reached]
      properties:
        runs_total: { type: integer, format: int64, description: All runs. }
        active: { type: integer, format: int64, description: Runs that are still open. }
        completed: { type: integer, format: int64, description: Runs that reached the end of the graph. }
        exited: { type: integer, format: int64, description: Runs that were ended early. }
        failed: { type: integer, format: int64, description: Runs that an error ended. }
        goal_reached: { type: integer, format: int64, description: Runs that reached a goal. }
    Journey:
      description: An automated series of steps that each user goes through on their own.
      type: object
      required:
        - id
        - app_id
        - name
        - description
        - status
        - current_version
        - draft_version
        - trigger_kind
        - summary
        - published_at
        - created_by
        - created_at
        - updated_at
      properties:
        id: { type: string }
        app_id: { type: string }
        name: { type: string }
        description: { type: [string, "null"] }
        status: { $ref: "#/components/schemas/JourneyStatus" }
        current_version:
          type: [integer, "null"]
          format: int32
          description: The published version. Null before the first publish.
        draft_version:
          type: [integer, "null"]
          format: int32
          description: The version being edited. Null when there are no unpublished changes.
        trigger_kind:
          anyOf: [{ $ref: "#/components/schemas/JourneyTriggerKind" }, { type: "null" }]
          description: The kind of its trigger node.
        summary: { $ref: "#/components/schemas/JourneySummary" }
        published_at: { type: [string, "null"], format: date-time, description: When it was last published. }
        created_by: { type: [string, "null"], description: The key or account that created it. }
        created_at: { type: string, format: date-time }
        updated_at: { type: string, format: date-time }
    JourneyVersion:
      description: "A graph with its settings. Once published, a version never changes."
      type: object
      required: [version, graph, settings, published_at, published_by, created_at, updated_at]
      properties:
        version: { type: integer, format: int32, description: "Its number, from 1." }
        graph: { $ref: "#/components/schemas/JourneyGraph" }
        settings: { $ref: "#/components/schemas/JourneySettings" }
        published_at: { type: [string, "null"], format: date-time, description: Null for the draft. }
        published_by: { type: [string, "null"], description: The key or account that published it. }
        created_at: { type: string, format: date-time }
        updated_at: { type: string, format: date-time }
    JourneyIssue:
      description: A problem in a graph or its settings.
      type: object
      required: [code, message]
      properties:
        code: { type: string, description: "The kind of problem, for programs." }
        message: { type: string, description: "What is wrong, for people." }
        node_id: { type: string, description: The node concerned. }
        edge_id: { type: string, description: The edge concerned. }
    JourneyDetail:
      description: A journey with its graph.
      type: object
      allOf: [{ $ref: "#/components/schemas/Journey" }]
      required: [editing, issues]
      properties:
        editing:
          $ref: "#/components/schemas/JourneyVersion"
          description: "The draft or, when there is none, the published version."
        issues:
          type: array
          items: { $ref: "#/components/schemas/JourneyIssue" }
          description: The problems in `editing`.
    JourneyPage:
      description: A page of journeys.
      type: object
      allOf: [{ $ref: "./common.yaml#/components/schemas/Page" }]
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/Journey" } }
    JourneyVersionList:
      description: All versions of a journey.
      type: object
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/JourneyVersion" } }
    JourneyPublishResult:
      description: A newly published version.
      type: object
      required: [journey, version, issues]
      properties:
        journey: { $ref: "#/components/schemas/Journey" }
        version: { type: integer, format: int32, description: The number of the version. }
        issues:
          type: array
          items: { $ref: "#/components/schemas/JourneyIssue" }
          description: Warnings that did not stop the publish.
    JourneyRun:
      description: One user's way through a journey.
      type: object
      required:
        - id
        - journey_id
        - user_id
        - external_id
        - version
        - status
        - current_node_id
        - exit_reason
        - goal_id
        - entered_at
        - next_action_at
        - completed_at
        - goal_reached_at
        - context
      properties:
        id: { type: string }
        journey_id: { type: string }
        user_id: { type: string }
        external_id: { type: [string, "null"], description: Your own id for the user. }
        version: { type: integer, format: int32, description: "The version that the user entered, and stays on." }
        status: { $ref: "#/components/schemas/JourneyRunStatus" }
        current_node_id: { type: [string, "null"], description: The node that the run is at. }
        exit_reason: { type: [string, "null"], description: Why the run ended. }
        goal_id: { type: [string, "null"], description: The goal that the user reached. }
        entered_at: { type: string, format: date-time }
        next_action_at: { type: [string, "null"], format: date-time, description: When the run next moves on. }
        completed_at: { type: [string, "null"], format: date-time, description: When the run ended. }
        goal_reached_at: { type: [string, "null"], format: date-time }
        context:
          type: object
          additionalProperties: true
          description: Values that the run's messages read as `custom_data`.
    JourneyStep:
      description: What happened at one node of a run.
      type: object
      required: [id, node_id, node_type, status, branch, result, started_at, finished_at]
      properties:
        id: { type: string }
        node_id: { type: string }
        node_type: { $ref: "#/components/schemas/JourneyNodeType" }
        status: { $ref: "#/components/schemas/JourneyStepStatus" }
        branch: { type: [string, "null"], description: The handle by which the run left the node. }
        result:
          type: object
          additionalProperties: true
          description: "What the step produced, such as a send node's `message_id`."
        started_at: { type: string, format: date-time }
        finished_at: { type: [string, "null"], format: date-time }
    JourneyRunDetail:
      description: A run with its steps.
      type: object
      allOf: [{ $ref: "#/components/schemas/JourneyRun" }]
      required: [journey_name, steps]
      properties:
        journey_name: { type: string }
        steps:
          type: array
          items: { $ref: "#/components/schemas/JourneyStep" }
          description: "The steps so far, oldest first."
    JourneyUserRun:
      description: A run with the name of its journey.
      type: object
      allOf: [{ $ref: "#/components/schemas/JourneyRun" }]
      required: [journey_name]
      properties:
        journey_name: { type: string }
    JourneyUserRunList:
      description: All runs of a user.
      type: object
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/JourneyUserRun" } }
    JourneyRunPage:
      description: A page of runs.
      type: object
      allOf: [{ $ref: "./common.yaml#/components/schemas/Page" }]
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/JourneyRun" } }
    JourneyRunResult:
      description: Whether a user entered a journey.
      type: object
      required: [entered, run, reason]
      properties:
        entered: { type: boolean, description: Whether a run began. }
        run:
          anyOf: [{ $ref: "#/components/schemas/JourneyRun" }, { type: "null" }]
          description: The new run. Null when the user was refused.
        reason:
          anyOf: [{ $ref: "#/components/schemas/JourneyRefusalReason" }, { type: "null" }]
          description: Null when the user entered.
    JourneyStatsSummary:
      description: "Counts of runs, with the rate of success."
      type: object
      allOf: [{ $ref: "#/components/schemas/JourneySummary" }]
      required: [waiting, goal_conversion_rate]
      properties:
        waiting: { type: integer, format: int64, description: Runs at a wait node now. }
        goal_conversion_rate:
          type: number
          format: double
          description: "The share of runs that reached a goal, from 0 to 1."
    JourneyVariantStats:
      description: The results of one variant of a node's message.
      type: object
      required: [variant_id, sent, opened, clicked, converted, winner]
      properties:
        variant_id: { type: string }
        sent: { type: integer, format: int64 }
        opened: { type: integer, format: int64 }
        clicked: { type: integer, format: int64 }
        converted: { type: integer, format: int64 }
        winner: { type: boolean, description: Whether this variant won. }
    JourneyNodeStats:
      description: Counts of the runs that came to one node.
      type: object
      required: [node_id, node_type, entered, completed, waiting_now, skipped, failed, branches]
      properties:
        node_id: { type: string }
        node_type: { $ref: "#/components/schemas/JourneyNodeType" }
        entered: { type: integer, format: int64, description: Runs that reached the node. }
        completed: { type: integer, format: int64, description: Runs that finished it. }
        waiting_now: { type: integer, format: int64, description: Runs that wait at it. }
        skipped: { type: integer, format: int64, description: Runs that skipped it. }
        failed: { type: integer, format: int64, description: Runs that failed at it. }
        branches:
          type: object
          additionalProperties: { type: integer, format: int64 }
          description: Runs by the handle that they left by.
        messages:
          type: object
          additionalProperties: { type: integer, format: int64 }
          description: "A send node's delivery counts, such as `sent` and `opened`."
        variants: { type: array, items: { $ref: "#/components/schemas/JourneyVariantStats" } }
    JourneyGoalStats:
      description: How often a goal was reached.
      type: object
      required: [goal_id, reached]
      properties:
        goal_id: { type: string }
        reached: { type: integer, format: int64, description: Runs that reached it. }
    JourneyStats:
      description: The results of a journey.
      type: object
      required: [version, summary, nodes, goals, exit_reasons]
      properties:
        version:
          type: [integer, "null"]
          format: int32
          description: "The version counted. Null when all are, or none is published."
        summary: { $ref: "#/components/schemas/JourneyStatsSummary" }
        nodes: { type: array, items: { $ref: "#/components/schemas/JourneyNodeStats" } }
        goals: { type: array, items: { $ref: "#/components/schemas/JourneyGoalStats" } }
        exit_reasons:
          type: object
          additionalProperties: { type: integer, format: int64 }
          description: Ended runs by `exit_reason`.
    JourneyInput:
      description: A new journey.
      type: object
      additionalProperties: false
      required: [name]
      properties:
        name: { type: string, minLength: 2, maxLength: 120 }
        description: { type: string, maxLength: 500 }
        graph:
          $ref: "#/components/schemas/JourneyGraphInput"
          description: "Without one, the journey starts from a minimal graph."
        settings: { $ref: "#/components/schemas/JourneySettingsInput" }
    JourneyUpdateInput:
      description: Changes to a journey's name or description.
      type: object
      additionalProperties: false
      properties:
        name: { type: string, minLength: 2, maxLength: 120 }
        description: { type: [string, "null"], maxLength: 500 }
    JourneyDraftInput:
      description: The whole draft of a journey.
      type: object
      additionalProperties: false
      required: [graph]
      properties:
        graph: { $ref: "#/components/schemas/JourneyGraphInput" }
        settings: { $ref: "#/components/schemas/JourneySettingsInput" }
    JourneyNodeUpdateInput:
      description: Changes to one node.
      type: object
      additionalProperties: false
      properties:
        data: { $ref: "#/components/schemas/JourneyNodeDataInput", description: Merged into the node's data. }
        position: { $ref: "#/components/schemas/JourneyPositionInput" }
    JourneyAliasInput:
      description: "A user, named by an alias."
      type: object
      additionalProperties: false
      required: [label, value]
      properties:
        label: { $ref: "./common.yaml#/components/schemas/AliasLabel" }
        value: { type: string, minLength: 1, maxLength: 255, description: The user's value for that label. }
    JourneyRunInput:
      description: "The user to enter, named by exactly one of `external_id`, `user_id` and `alias`."
      type: object
      additionalProperties: false
      properties:
        external_id: { $ref: "./common.yaml#/components/schemas/ExternalId" }
        user_id: { type: string, minLength: 1, maxLength: 64, description: The user's own id. }
        alias: { $ref: "#/components/schemas/JourneyAliasInput" }
        context:
          type: object
          additionalProperties: true
          description: Values that the run's messages read as `custom_data`.
