tags:
  - name: templates
    description: Saved, versioned content with Liquid variables.

paths:
  /v1/apps/{app_id}/templates:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: templates.list
      tags: [templates]
      summary: List templates
      description: Each template comes with the content of its current version.
      x-scopes: [analytics:read]
      x-pagination: cursor
      parameters:
        - $ref: "./common.yaml#/components/parameters/Limit"
        - $ref: "./common.yaml#/components/parameters/Cursor"
        - $ref: "./common.yaml#/components/parameters/Sort"
        - $ref: "./common.yaml#/components/parameters/Filter"
        - name: q
          in: query
          description: Only templates whose name contains this.
          schema: { type: string, minLength: 1, maxLength: 100 }
        - name: channel
          in: query
          description: Only this channel.
          schema: { $ref: "./common.yaml#/components/schemas/Channel" }
      responses:
        "200":
          description: A page of templates.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TemplatePage" }
              example:
                data:
                  - &template
                    id: tpl_01JGKX5B0D2F4H6K8N1Q3S5V7W
                    app_id: app_01JGKX0A3F5H7K9M2P4R6T8V0W
                    name: Order shipped
                    channel: null
                    current_version: 1
                    tags: [orders]
                    content: &content
                      headings: { en: Your order has shipped }
                      contents: { en: "Order {{ custom_data.order_id }} is on its way." }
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
      operationId: templates.create
      tags: [templates]
      summary: Create a template
      description: The content becomes version 1. Its texts are Liquid, and can read `user.external_id`, `user.tags`, `user.properties` and `custom_data`.
      x-scopes: [notifications:write]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TemplateInput" }
            example: { name: Order shipped, tags: [orders], content: *content }
      responses:
        "200":
          description: The template.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Template" }
              example: *template
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "422": &unprocessable { $ref: "./errors.yaml#/components/responses/Unprocessable" }
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/templates/{template_id}:
    parameters: &templatePath
      - $ref: "./common.yaml#/components/parameters/AppId"
      - $ref: "#/components/parameters/TemplateId"
    get:
      operationId: templates.get
      tags: [templates]
      summary: Get a template
      description: The template comes with the content of its current version.
      x-scopes: [analytics:read]
      responses:
        "200":
          description: The template.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Template" }
              example: *template
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    patch:
      operationId: templates.update
      tags: [templates]
      summary: Update a template
      description: Content that differs from the current version replaces it whole, as a new version. Other changes make no version.
      x-scopes: [notifications:write]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TemplatePatch" }
            example: { name: Order shipped, tags: [orders] }
      responses:
        "200":
          description: The template.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Template" }
              example: *template
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "422": *unprocessable
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable
    delete:
      operationId: templates.delete
      tags: [templates]
      summary: Delete a template
      description: Messages that were sent with it stay. It is a 409 while an unfinished campaign uses the template.
      x-scopes: [notifications:write]
      responses:
        "200": { $ref: "./common.yaml#/components/responses/Ok" }
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "409": { $ref: "./errors.yaml#/components/responses/Conflict" }
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/templates/{template_id}/copy_to_app:
    parameters: *templatePath
    post:
      operationId: templates.copyToApp
      tags: [templates]
      summary: Copy a template to another app
      description: Makes a new template from the current version, in an app of the same organization that the key can reach.
      x-scopes: [notifications:write]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TemplateCopyInput" }
            example: { target_app_id: app_01JGKX0B4G6J8M0N3Q5S7V9W1X }
      responses:
        "201":
          description: The copy, at version 1.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Template" }
              example:
                id: tpl_01JGKX5C1E3G5J7M9P2R4T6V8X
                app_id: app_01JGKX0B4G6J8M0N3Q5S7V9W1X
                name: Order shipped
                channel: null
                current_version: 1
                tags: [orders]
                content: *content
                created_by: null
                created_at: "2027-01-04T09:30:00.000Z"
                updated_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/templates/{template_id}/versions:
    parameters: *templatePath
    get:
      operationId: templates.versions
      tags: [templates]
      summary: List the versions of a template
      description: The newest version comes first.
      x-scopes: [analytics:read]
      x-pagination: array
      responses:
        "200":
          description: The versions.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TemplateVersionList" }
              example:
                data:
                  - id: tpv_01JGKX5B0E3G5J7M9P2R4T6V8X
                    version: 1
                    content: *content
                    created_by: null
                    created_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/templates/{template_id}/stats:
    parameters: *templatePath
    get:
      operationId: templates.stats
      tags: [templates]
      summary: Get the results of a template
      description: Sums the messages that used any version of the template.
      x-scopes: [analytics:read]
      responses:
        "200":
          description: The results.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TemplateStats" }
              example:
                template_id: tpl_01JGKX5B0D2F4H6K8N1Q3S5V7W
                messages: 12
                campaigns: 1
                targeted: 1020
                sent: 1000
                delivered: 950
                opened: 190
                clicked: 38
                converted: 30
                open_rate: 0.19
                click_rate: 0.038
                conversion_rate: 0.03
                last_used_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/templates/{template_id}/render:
    parameters: *templatePath
    post:
      operationId: templates.render
      tags: [templates]
      summary: Preview a template
      description: Renders the template for a sample user on one channel. Nothing is sent or stored.
      x-scopes: [analytics:read]
      x-safe-to-repeat: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TemplateRenderInput" }
            example: { channel: ios_push, language: en, custom_data: { order_id: "1001" } }
      responses:
        "200":
          description: What the user would get.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TemplatePreview" }
              example:
                channel: ios_push
                language: en
                title: Your order has shipped
                subtitle: null
                body: Order 1001 is on its way.
                url: null
                image_url: null
                icon_url: null
                buttons: []
                data: {}
                warnings: []
                email: null
                sms: null
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "422": *unprocessable
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  parameters:
    TemplateId:
      name: template_id
      in: path
      required: true
      description: The template.
      schema: { type: string, minLength: 1 }
      example: tpl_01JGKX5B0D2F4H6K8N1Q3S5V7W
  schemas:
    Template:
      description: Saved content that messages can refer to by `template_id`.
      type: object
      required: [id, app_id, name, channel, current_version, tags, content, created_by, created_at, updated_at]
      properties:
        id: { type: string }
        app_id: { type: string }
        name: { type: string }
        channel:
          anyOf: [{ $ref: "./common.yaml#/components/schemas/Channel" }, { type: "null" }]
          description: Null means that the template serves several channels.
        current_version: { type: integer, format: int32, description: The number of the version that `content` holds. }
        tags: { type: array, items: { type: string }, description: Your own labels for the template. }
        content:
          $ref: "./content.yaml#/components/schemas/Content"
        created_by: { type: [string, "null"], description: The member or key that made it. }
        created_at: { type: string, format: date-time }
        updated_at: { type: string, format: date-time }
    TemplatePage:
      description: A page of templates.
      type: object
      allOf: [{ $ref: "./common.yaml#/components/schemas/Page" }]
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/Template" } }
    TemplateInput:
      description: A new template.
      type: object
      additionalProperties: false
      required: [name, content]
      properties:
        name: { type: string, minLength: 2, maxLength: 100 }
        channel:
          anyOf: [{ $ref: "./common.yaml#/components/schemas/Channel" }, { type: "null" }]
          description: Null means that the template serves several channels.
        tags:
          type: array
          maxItems: 20
          items: { type: string, minLength: 1, maxLength: 50 }
          description: Your own labels for the template.
        content:
          $ref: "./content.yaml#/components/schemas/ContentInput"
    TemplatePatch:
      description: Changes to a template.
      type: object
      additionalProperties: false
      properties:
        name: { type: string, minLength: 2, maxLength: 100 }
        channel:
          anyOf: [{ $ref: "./common.yaml#/components/schemas/Channel" }, { type: "null" }]
          description: Null means that the template serves several channels.
        tags:
          type: array
          maxItems: 20
          items: { type: string, minLength: 1, maxLength: 50 }
          description: Your own labels for the template.
        content:
          $ref: "./content.yaml#/components/schemas/ContentInput"
          description: Replaces the content whole.
    TemplateCopyInput:
      description: Where to copy a template.
      type: object
      additionalProperties: false
      required: [target_app_id]
      properties:
        target_app_id: { type: string, minLength: 1, maxLength: 64, description: The app that gets the copy. }
        name: { type: string, minLength: 2, maxLength: 100, description: The default is the name of the original. }
    TemplateVersion:
      description: The content of a template at one time.
      type: object
      required: [id, version, content, created_by, created_at]
      properties:
        id: { type: string }
        version: { type: integer, format: int32, description: Counts up from 1. }
        content:
          $ref: "./content.yaml#/components/schemas/Content"
        created_by: { type: [string, "null"], description: The member or key that made it. }
        created_at: { type: string, format: date-time }
    TemplateVersionList:
      description: Every version of a template.
      type: object
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/TemplateVersion" } }
    TemplateStats:
      description: The results of the messages that used a template.
      type: object
      required:
        - template_id
        - messages
        - campaigns
        - targeted
        - sent
        - delivered
        - opened
        - clicked
        - converted
        - open_rate
        - click_rate
        - conversion_rate
        - last_used_at
      properties:
        template_id: { type: string }
        messages: { type: integer, format: int64, description: Messages that used the template. }
        campaigns: { type: integer, format: int64, description: Campaigns that used the template. }
        targeted: { type: integer, format: int64, description: Recipients that the messages selected. }
        sent: { type: integer, format: int64 }
        delivered: { type: integer, format: int64 }
        opened: { type: integer, format: int64 }
        clicked: { type: integer, format: int64 }
        converted: { type: integer, format: int64 }
        open_rate: { type: number, format: double, description: "`opened` over `sent`, or 0 when nothing was sent." }
        click_rate: { type: number, format: double, description: "`clicked` over `sent`, or 0 when nothing was sent." }
        conversion_rate:
          type: number
          format: double
          description: "`converted` over `sent`, or 0 when nothing was sent."
        last_used_at: { type: [string, "null"], format: date-time, description: Null if the template was never used. }
    TemplateRenderInput:
      description: What to preview, and for whom. Every field may be left out.
      type: object
      additionalProperties: false
      properties:
        channel: { $ref: "./common.yaml#/components/schemas/Channel", description: The default is `ios_push`. }
        language: { type: string, minLength: 2, maxLength: 10, description: The language of the sample user. }
        version: { type: integer, format: int32, minimum: 1, description: The default is the current version. }
        user: { $ref: "#/components/schemas/TemplateSampleUser" }
        custom_data:
          type: object
          additionalProperties: true
          description: Variables, read as `custom_data.<key>`.
        content:
          $ref: "./content.yaml#/components/schemas/ContentInput"
          description: Unsaved content to preview in place of the template's.
    TemplateSampleUser:
      description: Sample data for a preview. No stored user is read.
      type: object
      additionalProperties: false
      properties:
        external_id: { type: string, maxLength: 255 }
        tags: { type: object, additionalProperties: { type: string } }
        properties:
          type: object
          additionalProperties: true
    TemplatePreview:
      description: A template as one recipient would get it.
      type: object
      required: [channel, language, title, subtitle, body, url, image_url, icon_url, buttons, data, warnings]
      properties:
        channel: { $ref: "./common.yaml#/components/schemas/Channel" }
        language: { type: string, description: The language that the texts were picked for. }
        title: { type: [string, "null"] }
        subtitle: { type: [string, "null"] }
        body: { type: [string, "null"] }
        url: { type: [string, "null"], description: What a tap opens. }
        image_url: { type: [string, "null"] }
        icon_url: { type: [string, "null"] }
        buttons: { type: array, items: { $ref: "#/components/schemas/TemplatePreviewButton" } }
        data: { type: object, additionalProperties: { type: string }, description: The values that the app would get. }
        warnings: { type: array, items: { type: string }, description: "Things to check before sending, in English." }
        email:
          anyOf: [{ $ref: "#/components/schemas/TemplatePreviewEmail" }, { type: "null" }]
          description: Filled only for the `email` channel.
        sms:
          anyOf: [{ $ref: "#/components/schemas/TemplatePreviewSms" }, { type: "null" }]
          description: Filled only for the `sms` channel.
    TemplatePreviewButton:
      description: A rendered button.
      type: object
      required: [id, text, url]
      properties:
        id: { type: string }
        text: { type: string }
        url: { type: [string, "null"] }
    TemplatePreviewEmail:
      description: A rendered email.
      type: object
      required: [subject, preheader, html, text]
      properties:
        subject: { type: string }
        preheader: { type: [string, "null"], description: The line that mail programs show after the subject. }
        html: { type: string }
        text: { type: string, description: The body as plain text. }
    SmsEncoding:
      description: "The alphabet of an SMS: GSM 7-bit, the same with the Turkish table, or UCS-2 for anything else."
      type: string
      x-open-enum: true
      enum: [gsm7, gsm7_tr, ucs2]
    TemplatePreviewSms:
      description: A rendered SMS and its size.
      type: object
      required: [body, encoding, characters, segments, per_segment, non_gsm_characters, turkish_characters]
      properties:
        body: { type: string }
        encoding: { $ref: "#/components/schemas/SmsEncoding" }
        characters: { type: integer, format: int64, description: The length of the text in its encoding. }
        segments: { type: integer, format: int64, description: The parts in which it would be sent. }
        per_segment: { type: integer, format: int64, description: The characters that fit in one part. }
        non_gsm_characters:
          type: array
          items: { type: string }
          description: The characters that the GSM alphabet lacks.
        turkish_characters:
          type: array
          items: { type: string }
          description: The characters that need the Turkish table.
