tags: [{ name: inAppMessages, description: Messages that your app shows while it is open. }]

paths:
  "/v1/apps/{app_id}/in-app-messages":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
    get:
      operationId: inAppMessages.list
      tags: [inAppMessages]
      summary: List in-app messages
      description: Lists the app's in-app messages with their results.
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
          schema: { $ref: "#/components/schemas/InAppStatus" }
      responses:
        "200":
          description: A page of in-app messages.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/InAppMessagePage" }
              example:
                data:
                  - &message
                    id: iam_01JGKXDK8N0Q2S4T6W9Y1A3B5C
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    name: Push opt-in
                    status: draft
                    priority: 0
                    triggers: [{ kind: event, name: order_placed }]
                    trigger_groups: null
                    display: &display
                      layout: modal
                      blocks:
                        - { type: title, text: { en: Track your order } }
                        - { type: body, text: { en: Get a notification when it ships. } }
                        - { type: button, id: allow, text: { en: Turn on }, action: { type: push_prompt } }
                    variants: []
                    audience: {}
                    frequency: { max_impressions: 3, stop_after_interaction: true }
                    journey_only: false
                    start_at: null
                    end_at: null
                    stats: { impressions: 0, clicks: 0, dismissals: 0, unique_users: 0, ctr: 0 }
                    variant_stats: []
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
      operationId: inAppMessages.create
      tags: [inAppMessages]
      summary: Create an in-app message
      description: Makes a draft. Devices get it once its status is `active`.
      x-scopes: [notifications:write]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/InAppMessageInput" }
            example:
              name: Push opt-in
              triggers: [{ kind: event, name: order_placed }]
              display: *display
              frequency: { max_impressions: 3, stop_after_interaction: true }
      responses:
        "201":
          description: The draft.
          headers: *headers
          content: { application/json: { schema: { $ref: "#/components/schemas/InAppMessage" }, example: *message } }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  "/v1/apps/{app_id}/in-app-messages/{message_id}":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - &messageId
        name: message_id
        in: path
        required: true
        description: The in-app message.
        schema: { type: string, minLength: 1 }
        example: iam_01JGKXDK8N0Q2S4T6W9Y1A3B5C
    get:
      operationId: inAppMessages.get
      tags: [inAppMessages]
      summary: Get an in-app message
      description: Returns a message with its results.
      x-scopes: [analytics:read]
      responses:
        "200":
          description: The message.
          headers: *headers
          content: { application/json: { schema: { $ref: "#/components/schemas/InAppMessage" }, example: *message } }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    patch:
      operationId: inAppMessages.update
      tags: [inAppMessages]
      summary: Update an in-app message
      description: Changes the fields that you send. Devices see the change when they next fetch their messages.
      x-scopes: [notifications:write]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/InAppMessageUpdateInput" }
            example: { priority: 50 }
      responses:
        "200":
          description: The message.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/InAppMessage" }
              example:
                id: iam_01JGKXDK8N0Q2S4T6W9Y1A3B5C
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Push opt-in
                status: draft
                priority: 50
                triggers: [{ kind: event, name: order_placed }]
                trigger_groups: null
                display: *display
                variants: []
                audience: {}
                frequency: { max_impressions: 3, stop_after_interaction: true }
                journey_only: false
                start_at: null
                end_at: null
                stats: { impressions: 0, clicks: 0, dismissals: 0, unique_users: 0, ctr: 0 }
                variant_stats: []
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
      operationId: inAppMessages.delete
      tags: [inAppMessages]
      summary: Delete an in-app message
      description: "Devices no longer get the message. To keep its results, archive it instead."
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

  "/v1/apps/{app_id}/in-app-messages/{message_id}/status":
    parameters:
      - { $ref: "./common.yaml#/components/parameters/AppId" }
      - *messageId
    post:
      operationId: inAppMessages.setStatus
      tags: [inAppMessages]
      summary: Set an in-app message's status
      description: "Activates, pauses or archives a message, or returns it to a draft."
      x-scopes: [notifications:write]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json: { schema: { $ref: "#/components/schemas/InAppStatusInput" }, example: { status: active } }
      responses:
        "200":
          description: The message.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/InAppMessage" }
              example:
                id: iam_01JGKXDK8N0Q2S4T6W9Y1A3B5C
                app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                name: Push opt-in
                status: active
                priority: 0
                triggers: [{ kind: event, name: order_placed }]
                trigger_groups: null
                display: *display
                variants: []
                audience: {}
                frequency: { max_impressions: 3, stop_after_interaction: true }
                journey_only: false
                start_at: null
                end_at: null
                stats: { impressions: 0, clicks: 0, dismissals: 0, unique_users: 0, ctr: 0 }
                variant_stats: []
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

components:
  schemas:
    InAppStatus:
      description: Where an in-app message is in its life. Only an `active` one is shown.
      type: string
      x-open-enum: true
      enum: [draft, active, paused, archived]
    InAppLayout:
      description: Where a message appears on the screen.
      type: string
      x-open-enum: true
      enum: [modal, banner_top, banner_bottom, fullscreen]
    InAppTriggerOperator:
      description: "How a trigger key is compared. `eq` and `neq` compare two numbers as numbers and anything else as text, `neq` holds for an unset key, and `gt` and `lt` need two numbers."
      type: string
      x-open-enum: true
      enum: [eq, neq, exists, gt, lt]
    InAppSessionStartTrigger:
      description: Holds at the moment that a session starts.
      type: object
      required: [kind]
      properties:
        kind: { type: string, const: session_start, description: Always `session_start`. }
    InAppSessionStartTriggerInput:
      description: Holds at the moment that a session starts.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppSessionStartTrigger" }]
      unevaluatedProperties: false
    InAppSessionDurationTrigger:
      description: Holds once the session has lasted long enough.
      type: object
      required: [kind, seconds]
      properties:
        kind: { type: string, const: session_duration, description: Always `session_duration`. }
        seconds:
          type: integer
          format: int32
          minimum: 1
          maximum: 86400
          description: The least length of the session.
    InAppSessionDurationTriggerInput:
      description: Holds once the session has lasted long enough.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppSessionDurationTrigger" }]
      unevaluatedProperties: false
    InAppEventTrigger:
      description: Holds at the moment that the app tracks an event.
      type: object
      required: [kind, name]
      properties:
        kind: { type: string, const: event, description: Always `event`. }
        name: { type: string, minLength: 1, maxLength: 100, description: The name of the event. }
    InAppEventTriggerInput:
      description: Holds at the moment that the app tracks an event.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppEventTrigger" }]
      unevaluatedProperties: false
    InAppScreenTrigger:
      description: Holds while the user is on a screen.
      type: object
      required: [kind, name]
      properties:
        kind: { type: string, const: screen, description: Always `screen`. }
        name: { type: string, minLength: 1, maxLength: 100, description: The name of the screen. }
    InAppScreenTriggerInput:
      description: Holds while the user is on a screen.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppScreenTrigger" }]
      unevaluatedProperties: false
    InAppKeyTrigger:
      description: Holds while a value that the app has set passes a comparison.
      type: object
      required: [kind, key, op]
      properties:
        kind: { type: string, const: trigger, description: Always `trigger`. }
        key: { type: string, minLength: 1, maxLength: 64, description: The key under which the app sets the value. }
        op: { $ref: "#/components/schemas/InAppTriggerOperator" }
        value: { type: [string, number], maxLength: 200, description: What to compare with. `exists` needs none. }
    InAppKeyTriggerInput:
      description: Holds while a value that the app has set passes a comparison.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppKeyTrigger" }]
      unevaluatedProperties: false
    InAppTrigger:
      description: "A condition for showing a message, which the device checks."
      oneOf:
        - { $ref: "#/components/schemas/InAppSessionStartTrigger" }
        - { $ref: "#/components/schemas/InAppSessionDurationTrigger" }
        - { $ref: "#/components/schemas/InAppEventTrigger" }
        - { $ref: "#/components/schemas/InAppScreenTrigger" }
        - { $ref: "#/components/schemas/InAppKeyTrigger" }
      discriminator:
        propertyName: kind
        mapping:
          session_start: "#/components/schemas/InAppSessionStartTrigger"
          session_duration: "#/components/schemas/InAppSessionDurationTrigger"
          event: "#/components/schemas/InAppEventTrigger"
          screen: "#/components/schemas/InAppScreenTrigger"
          trigger: "#/components/schemas/InAppKeyTrigger"
    InAppTriggerInput:
      description: "A condition for showing a message, which the device checks."
      oneOf:
        - { $ref: "#/components/schemas/InAppSessionStartTriggerInput" }
        - { $ref: "#/components/schemas/InAppSessionDurationTriggerInput" }
        - { $ref: "#/components/schemas/InAppEventTriggerInput" }
        - { $ref: "#/components/schemas/InAppScreenTriggerInput" }
        - { $ref: "#/components/schemas/InAppKeyTriggerInput" }
      discriminator:
        propertyName: kind
        mapping:
          session_start: "#/components/schemas/InAppSessionStartTriggerInput"
          session_duration: "#/components/schemas/InAppSessionDurationTriggerInput"
          event: "#/components/schemas/InAppEventTriggerInput"
          screen: "#/components/schemas/InAppScreenTriggerInput"
          trigger: "#/components/schemas/InAppKeyTriggerInput"
    InAppDismissAction:
      description: Closes the message.
      type: object
      required: [type]
      properties:
        type: { type: string, const: dismiss, description: Always `dismiss`. }
    InAppDismissActionInput:
      description: Closes the message.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppDismissAction" }]
      unevaluatedProperties: false
    InAppUrlAction:
      description: Opens a web page.
      type: object
      required: [type, url]
      properties:
        type: { type: string, const: url, description: Always `url`. }
        url: { type: string, maxLength: 2000, pattern: "^https?://", description: "The page, by HTTP or HTTPS." }
    InAppUrlActionInput:
      description: Opens a web page.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppUrlAction" }]
      unevaluatedProperties: false
    InAppDeeplinkAction:
      description: Opens a place in an app.
      type: object
      required: [type, url]
      properties:
        type: { type: string, const: deeplink, description: Always `deeplink`. }
        url: { $ref: "./common.yaml#/components/schemas/Link" }
    InAppDeeplinkActionInput:
      description: Opens a place in an app.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppDeeplinkAction" }]
      unevaluatedProperties: false
    InAppTagsAction:
      description: Sets tags on the user.
      type: object
      required: [type, tags]
      properties:
        type: { type: string, const: tags, description: Always `tags`. }
        tags: { $ref: "./common.yaml#/components/schemas/Tags" }
    InAppTagsActionInput:
      description: Sets tags on the user.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppTagsAction" }]
      unevaluatedProperties: false
    InAppPushPromptAction:
      description: Asks for permission to send push notifications.
      type: object
      required: [type]
      properties:
        type: { type: string, const: push_prompt, description: Always `push_prompt`. }
    InAppPushPromptActionInput:
      description: Asks for permission to send push notifications.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppPushPromptAction" }]
      unevaluatedProperties: false
    InAppOutcomeAction:
      description: Records an outcome.
      type: object
      required: [type, name]
      properties:
        type: { type: string, const: outcome, description: Always `outcome`. }
        name: { type: string, minLength: 1, maxLength: 100, description: The name of the outcome. }
        value: { type: number, format: double, description: "Its worth, such as a price." }
    InAppOutcomeActionInput:
      description: Records an outcome.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppOutcomeAction" }]
      unevaluatedProperties: false
    InAppAction:
      description: What a tap on a button does.
      oneOf:
        - { $ref: "#/components/schemas/InAppDismissAction" }
        - { $ref: "#/components/schemas/InAppUrlAction" }
        - { $ref: "#/components/schemas/InAppDeeplinkAction" }
        - { $ref: "#/components/schemas/InAppTagsAction" }
        - { $ref: "#/components/schemas/InAppPushPromptAction" }
        - { $ref: "#/components/schemas/InAppOutcomeAction" }
      discriminator:
        propertyName: type
        mapping:
          dismiss: "#/components/schemas/InAppDismissAction"
          url: "#/components/schemas/InAppUrlAction"
          deeplink: "#/components/schemas/InAppDeeplinkAction"
          tags: "#/components/schemas/InAppTagsAction"
          push_prompt: "#/components/schemas/InAppPushPromptAction"
          outcome: "#/components/schemas/InAppOutcomeAction"
    InAppActionInput:
      description: What a tap on a button does.
      oneOf:
        - { $ref: "#/components/schemas/InAppDismissActionInput" }
        - { $ref: "#/components/schemas/InAppUrlActionInput" }
        - { $ref: "#/components/schemas/InAppDeeplinkActionInput" }
        - { $ref: "#/components/schemas/InAppTagsActionInput" }
        - { $ref: "#/components/schemas/InAppPushPromptActionInput" }
        - { $ref: "#/components/schemas/InAppOutcomeActionInput" }
      discriminator:
        propertyName: type
        mapping:
          dismiss: "#/components/schemas/InAppDismissActionInput"
          url: "#/components/schemas/InAppUrlActionInput"
          deeplink: "#/components/schemas/InAppDeeplinkActionInput"
          tags: "#/components/schemas/InAppTagsActionInput"
          push_prompt: "#/components/schemas/InAppPushPromptActionInput"
          outcome: "#/components/schemas/InAppOutcomeActionInput"
    InAppImageBlock:
      description: A picture.
      type: object
      required: [type, url]
      properties:
        type: { type: string, const: image, description: Always `image`. }
        url: { type: string, maxLength: 2000, pattern: "^https?://", description: "The picture, by HTTP or HTTPS." }
        alt: { $ref: "./common.yaml#/components/schemas/Localized", description: Text for screen readers. }
    InAppImageBlockInput:
      description: A picture.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppImageBlock" }]
      unevaluatedProperties: false
    InAppTitleBlock:
      description: A heading.
      type: object
      required: [type, text]
      properties:
        type: { type: string, const: title, description: Always `title`. }
        text: { $ref: "./common.yaml#/components/schemas/Localized" }
    InAppTitleBlockInput:
      description: A heading.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppTitleBlock" }]
      unevaluatedProperties: false
    InAppBodyBlock:
      description: A paragraph.
      type: object
      required: [type, text]
      properties:
        type: { type: string, const: body, description: Always `body`. }
        text: { $ref: "./common.yaml#/components/schemas/Localized" }
    InAppBodyBlockInput:
      description: A paragraph.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppBodyBlock" }]
      unevaluatedProperties: false
    InAppButtonBlock:
      description: A button.
      type: object
      required: [type, id, text, action]
      properties:
        type: { type: string, const: button, description: Always `button`. }
        id:
          type: string
          minLength: 1
          maxLength: 64
          description: "Your id for the button, reported with its clicks."
        text: { $ref: "./common.yaml#/components/schemas/Localized" }
        action: { $ref: "#/components/schemas/InAppAction" }
        background_color: { $ref: "./common.yaml#/components/schemas/Color" }
        text_color: { $ref: "./common.yaml#/components/schemas/Color" }
    InAppButtonBlockInput:
      description: A button.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppButtonBlock" }]
      unevaluatedProperties: false
      properties:
        action: { $ref: "#/components/schemas/InAppActionInput" }
    InAppBlock:
      description: One part of what a message shows.
      oneOf:
        - { $ref: "#/components/schemas/InAppImageBlock" }
        - { $ref: "#/components/schemas/InAppTitleBlock" }
        - { $ref: "#/components/schemas/InAppBodyBlock" }
        - { $ref: "#/components/schemas/InAppButtonBlock" }
      discriminator:
        propertyName: type
        mapping:
          image: "#/components/schemas/InAppImageBlock"
          title: "#/components/schemas/InAppTitleBlock"
          body: "#/components/schemas/InAppBodyBlock"
          button: "#/components/schemas/InAppButtonBlock"
    InAppBlockInput:
      description: One part of what a message shows.
      oneOf:
        - { $ref: "#/components/schemas/InAppImageBlockInput" }
        - { $ref: "#/components/schemas/InAppTitleBlockInput" }
        - { $ref: "#/components/schemas/InAppBodyBlockInput" }
        - { $ref: "#/components/schemas/InAppButtonBlockInput" }
      discriminator:
        propertyName: type
        mapping:
          image: "#/components/schemas/InAppImageBlockInput"
          title: "#/components/schemas/InAppTitleBlockInput"
          body: "#/components/schemas/InAppBodyBlockInput"
          button: "#/components/schemas/InAppButtonBlockInput"
    InAppDisplay:
      description: What a message looks like.
      type: object
      required: [layout, blocks]
      properties:
        layout: { $ref: "#/components/schemas/InAppLayout" }
        blocks:
          type: array
          minItems: 1
          maxItems: 12
          items: { $ref: "#/components/schemas/InAppBlock" }
          description: "Its parts, from top to bottom."
        background_color: { $ref: "./common.yaml#/components/schemas/Color" }
        text_color: { $ref: "./common.yaml#/components/schemas/Color" }
        dismissible:
          type: boolean
          description: Whether the user can close it without a button. The default is true.
        auto_dismiss_seconds:
          type: integer
          format: int32
          minimum: 1
          maximum: 120
          description: Closes it after this many seconds.
    InAppAudience:
      description: Who may see a message. An empty audience is everyone.
      type: object
      properties:
        included_segments:
          type: array
          maxItems: 20
          items: { type: string, minLength: 1 }
          description: Ids of the segments to include.
        excluded_segments:
          type: array
          maxItems: 20
          items: { type: string, minLength: 1 }
          description: Ids of the segments to leave out.
    InAppFrequency:
      description: How often one user sees a message.
      type: object
      properties:
        max_impressions:
          type: integer
          format: int32
          minimum: 1
          maximum: 1000
          description: The most times that it is shown.
        min_interval_seconds:
          type: integer
          format: int32
          minimum: 0
          maximum: 31536000
          description: The least time between two showings.
        stop_after_interaction: { type: boolean, description: Stops showing it after a click or a dismissal. }
    InAppVariant:
      description: One version of a message's display.
      type: object
      required: [id, name, weight_percent, display]
      properties:
        id:
          type: string
          minLength: 1
          maxLength: 64
          pattern: "^[A-Za-z0-9_-]+$"
          description: "Your id for the variant, unique in the message."
        name: { type: string, minLength: 1, maxLength: 60 }
        weight_percent:
          type: integer
          format: int32
          minimum: 1
          maximum: 99
          description: The variant's share of the users. The weights add up to 100.
        display: { $ref: "#/components/schemas/InAppDisplay" }
    InAppDisplayInput:
      description: What a message looks like.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppDisplay" }]
      unevaluatedProperties: false
      properties:
        blocks:
          type: array
          minItems: 1
          maxItems: 12
          items: { $ref: "#/components/schemas/InAppBlockInput" }
          description: "Its parts, from top to bottom."
    InAppAudienceInput:
      description: Who may see a message. An empty audience is everyone.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppAudience" }]
      unevaluatedProperties: false
    InAppFrequencyInput:
      description: How often one user sees a message.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppFrequency" }]
      unevaluatedProperties: false
    InAppVariantInput:
      description: One version of a message's display.
      type: object
      allOf: [{ $ref: "#/components/schemas/InAppVariant" }]
      unevaluatedProperties: false
      properties:
        display: { $ref: "#/components/schemas/InAppDisplayInput" }
    InAppStats:
      description: The results of an in-app message.
      type: object
      required: [impressions, clicks, dismissals, unique_users, ctr]
      properties:
        impressions: { type: integer, format: int64, description: Times shown. }
        clicks: { type: integer, format: int64, description: Times clicked. }
        dismissals: { type: integer, format: int64, description: Times closed by the user. }
        unique_users: { type: integer, format: int64, description: Users who saw it. }
        ctr: { type: number, format: double, description: "Clicks divided by impressions, or 0 with no impressions." }
    InAppVariantStats:
      description: The results of one variant.
      type: object
      required: [variant_id, impressions, clicks, ctr]
      properties:
        variant_id: { type: string }
        impressions: { type: integer, format: int64, description: Times shown. }
        clicks: { type: integer, format: int64, description: Times clicked. }
        ctr: { type: number, format: double, description: "Clicks divided by impressions, or 0 with no impressions." }
    InAppMessage:
      description: A message that your app shows while it is open.
      type: object
      required:
        - id
        - app_id
        - status
        - name
        - priority
        - triggers
        - trigger_groups
        - display
        - variants
        - audience
        - frequency
        - journey_only
        - start_at
        - end_at
        - stats
        - variant_stats
        - created_at
        - updated_at
      properties:
        id: { type: string }
        app_id: { type: string }
        status: { $ref: "#/components/schemas/InAppStatus" }
        name: { type: string, minLength: 2, maxLength: 100 }
        priority:
          type: integer
          format: int32
          minimum: 0
          maximum: 100
          description: "Of the messages that match, the highest is shown. A new message has 0."
        triggers:
          type: array
          minItems: 1
          maxItems: 5
          items: { $ref: "#/components/schemas/InAppTrigger" }
          description: Conditions that must all hold.
        trigger_groups:
          type: [array, "null"]
          minItems: 1
          maxItems: 10
          items: { type: array, minItems: 1, maxItems: 5, items: { $ref: "#/components/schemas/InAppTrigger" } }
          description: "Takes the place of `triggers`: the message shows when all conditions of any one group hold."
        display: { $ref: "#/components/schemas/InAppDisplay" }
        variants:
          type: array
          maxItems: 10
          items: { $ref: "#/components/schemas/InAppVariant" }
          description: Displays to test against each other.
        audience: { $ref: "#/components/schemas/InAppAudience" }
        frequency: { $ref: "#/components/schemas/InAppFrequency" }
        journey_only: { type: boolean, description: Shows the message only through a journey's `show_in_app` node. }
        start_at: { type: [string, "null"], format: date-time, description: It is not shown before this time. }
        end_at:
          type: [string, "null"]
          format: date-time
          description: "It is not shown after this time, which must follow `start_at`."
        stats: { $ref: "#/components/schemas/InAppStats" }
        variant_stats: { type: array, items: { $ref: "#/components/schemas/InAppVariantStats" } }
        created_at: { type: string, format: date-time }
        updated_at: { type: string, format: date-time }
    InAppMessagePage:
      description: A page of in-app messages.
      type: object
      allOf: [{ $ref: "./common.yaml#/components/schemas/Page" }]
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/InAppMessage" } }
    InAppMessageInput:
      description: A new in-app message.
      type: object
      additionalProperties: false
      required: [name, triggers, display]
      properties:
        name: { type: string, minLength: 2, maxLength: 100 }
        priority:
          type: integer
          format: int32
          minimum: 0
          maximum: 100
          description: "Of the messages that match, the highest is shown. A new message has 0."
        triggers:
          type: array
          minItems: 1
          maxItems: 5
          items: { $ref: "#/components/schemas/InAppTriggerInput" }
          description: Conditions that must all hold.
        trigger_groups:
          type: [array, "null"]
          minItems: 1
          maxItems: 10
          items: { type: array, minItems: 1, maxItems: 5, items: { $ref: "#/components/schemas/InAppTriggerInput" } }
          description: "Takes the place of `triggers`: the message shows when all conditions of any one group hold."
        display: { $ref: "#/components/schemas/InAppDisplayInput" }
        variants:
          type: array
          maxItems: 10
          items: { $ref: "#/components/schemas/InAppVariantInput" }
          description: Displays to test against each other.
        audience: { $ref: "#/components/schemas/InAppAudienceInput" }
        frequency: { $ref: "#/components/schemas/InAppFrequencyInput" }
        journey_only: { type: boolean, description: Shows the message only through a journey's `show_in_app` node. }
        start_at: { type: [string, "null"], format: date-time, description: It is not shown before this time. }
        end_at:
          type: [string, "null"]
          format: date-time
          description: "It is not shown after this time, which must follow `start_at`."
    InAppMessageUpdateInput:
      description: Changes to an in-app message. A list replaces the stored one.
      type: object
      additionalProperties: false
      properties:
        name: { type: string, minLength: 2, maxLength: 100 }
        priority:
          type: integer
          format: int32
          minimum: 0
          maximum: 100
          description: "Of the messages that match, the highest is shown. A new message has 0."
        triggers:
          type: array
          minItems: 1
          maxItems: 5
          items: { $ref: "#/components/schemas/InAppTriggerInput" }
          description: Conditions that must all hold.
        trigger_groups:
          type: [array, "null"]
          minItems: 1
          maxItems: 10
          items: { type: array, minItems: 1, maxItems: 5, items: { $ref: "#/components/schemas/InAppTriggerInput" } }
          description: "Takes the place of `triggers`: the message shows when all conditions of any one group hold."
        display: { $ref: "#/components/schemas/InAppDisplayInput" }
        variants:
          type: array
          maxItems: 10
          items: { $ref: "#/components/schemas/InAppVariantInput" }
          description: Displays to test against each other.
        audience: { $ref: "#/components/schemas/InAppAudienceInput" }
        frequency: { $ref: "#/components/schemas/InAppFrequencyInput" }
        journey_only: { type: boolean, description: Shows the message only through a journey's `show_in_app` node. }
        start_at: { type: [string, "null"], format: date-time, description: It is not shown before this time. }
        end_at:
          type: [string, "null"]
          format: date-time
          description: "It is not shown after this time, which must follow `start_at`."
    InAppStatusInput:
      description: A new status for an in-app message.
      type: object
      additionalProperties: false
      required: [status]
      properties:
        status: { $ref: "#/components/schemas/InAppStatus" }
