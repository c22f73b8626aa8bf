tags:
  - name: channels
    description: The provider and credentials of each channel.

paths:
  /v1/apps/{app_id}/channels:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
    get:
      operationId: channels.list
      tags: [channels]
      summary: List channels
      description: Gives one entry for each channel, set up or not. Secrets are never returned.
      x-scopes: [admin]
      x-pagination: array
      responses:
        "200":
          description: The channels.
          headers: &headers
            x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
            X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
            X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
            X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ChannelConfigList" }
              example:
                data:
                  - channel: email
                    provider: smtp
                    status: active
                    config:
                      from_address: orders@example.com
                      host: smtp.example.com
                      port: 465
                      secure: true
                      username: orders
                    has_secret: true
                    has_hook: false
                    last_error: null
                    suspended_reason: null
                    dns_check: null
                    last_validated_at: null
                    updated_at: "2027-01-04T09:30:00.000Z"
        "400": &badRequest { $ref: "./errors.yaml#/components/responses/BadRequest" }
        "401": &unauthenticated { $ref: "./errors.yaml#/components/responses/Unauthenticated" }
        "403": &forbidden { $ref: "./errors.yaml#/components/responses/Forbidden" }
        "404": &notFound { $ref: "./errors.yaml#/components/responses/NotFound" }
        "429": &tooManyRequests { $ref: "./errors.yaml#/components/responses/TooManyRequests" }
        "500": &internalError { $ref: "./errors.yaml#/components/responses/InternalError" }
        "503": &unavailable { $ref: "./errors.yaml#/components/responses/Unavailable" }

  /v1/apps/{app_id}/channels/{channel}:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - {
          name: channel,
          in: path,
          required: true,
          description: The channel.,
          schema: { $ref: "./common.yaml#/components/schemas/Channel" },
          example: email,
        }
    put:
      operationId: channels.upsert
      tags: [channels]
      summary: Set up a channel
      description: Replaces the settings of the channel. While the provider stays the same, a secret that is left out is kept.
      x-scopes: [admin]
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ChannelInput" }
            example:
              provider: smtp
              from_address: orders@example.com
              host: smtp.example.com
              port: 465
              secure: true
              username: orders
              password: example-password
      responses:
        "200":
          description: The channel.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ChannelConfig" }
              example:
                channel: email
                provider: smtp
                status: active
                config:
                  from_address: orders@example.com
                  host: smtp.example.com
                  port: 465
                  secure: true
                  username: orders
                has_secret: true
                has_hook: false
                last_error: null
                suspended_reason: null
                dns_check: null
                last_validated_at: null
                updated_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

  /v1/apps/{app_id}/channels/{channel}/validate:
    parameters:
      - $ref: "./common.yaml#/components/parameters/AppId"
      - {
          name: channel,
          in: path,
          required: true,
          description: The channel.,
          schema: { $ref: "./common.yaml#/components/schemas/Channel" },
          example: email,
        }
    post:
      operationId: channels.validate
      tags: [channels]
      summary: Validate a channel
      description: "Credentials that fail are a 200 with `ok: false`. The reference server checks only what it can without contacting the provider."
      x-scopes: [admin]
      x-safe-to-repeat: true
      responses:
        "200":
          description: The outcome.
          headers: *headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ChannelValidation" }
              example:
                ok: true
                kind: null
                code: null
                message: The settings are well formed.
                details: null
                channel:
                  channel: email
                  provider: smtp
                  status: active
                  config:
                    from_address: orders@example.com
                    host: smtp.example.com
                    port: 465
                    secure: true
                    username: orders
                  has_secret: true
                  has_hook: false
                  last_error: null
                  suspended_reason: null
                  dns_check: null
                  last_validated_at: "2027-01-04T09:30:00.000Z"
                  updated_at: "2027-01-04T09:30:00.000Z"
        "400": *badRequest
        "401": *unauthenticated
        "403": *forbidden
        "404": *notFound
        "429": *tooManyRequests
        "500": *internalError
        "503": *unavailable

components:
  schemas:
    ChannelStatus:
      description: Whether a channel has a provider that works.
      type: string
      x-open-enum: true
      enum: [unconfigured, active, invalid, suspended]
    IysFilter:
      description: "The İYS consent check: `0` for none, `11` for individuals, `12` for merchants."
      type: string
      enum: ["0", "11", "12"]
    ApnsEnvironment:
      description: Which APNs service is used.
      type: string
      x-open-enum: true
      enum: [sandbox, production]
    ApnsAuthType:
      description: How the app authenticates to APNs.
      type: string
      x-open-enum: true
      enum: [token, certificate]
    ApnsCertificateEnvironment:
      description: Where a certificate is valid.
      type: string
      x-open-enum: true
      enum: [sandbox, production, universal]
    ChannelSettings:
      description: A provider's settings without its secrets. Which fields are present depends on the provider.
      type: object
      properties:
        auth_type: { $ref: "#/components/schemas/ApnsAuthType" }
        key_id: { type: string }
        team_id: { type: string }
        bundle_id: { type: string }
        environment: { $ref: "#/components/schemas/ApnsEnvironment" }
        certificate_environment: { $ref: "#/components/schemas/ApnsCertificateEnvironment" }
        certificate_subject: { type: string }
        certificate_expires_at: { type: string }
        project_id: { type: string }
        client_email: { type: string }
        subject: { type: string }
        vapid_public_key: { type: string }
        site_url: { type: string }
        from_address: { type: string }
        from_name: { type: string }
        reply_to: { type: string }
        postal_address: { type: string }
        dkim_selector: { type: string }
        host: { type: string }
        port: { type: integer, format: int32, minimum: 1, maximum: 65535 }
        secure: { type: boolean }
        username: { type: string }
        region: { type: string }
        access_key_id: { type: string }
        configuration_set: { type: string }
        account_sid: { type: string }
        from_number: { type: string }
        messaging_service_sid: { type: string }
        usercode: { type: string }
        msgheader: { type: string }
        iys_filter: { $ref: "#/components/schemas/IysFilter" }
    DnsRecordCheck:
      description: One DNS record against what it should be.
      type: object
      required: [ok, record, expected]
      properties:
        ok: { type: boolean }
        record: { type: [string, "null"], description: What was found. }
        expected: { type: string }
    DkimCheck:
      description: The DKIM record against what it should be.
      type: object
      allOf: [{ $ref: "#/components/schemas/DnsRecordCheck" }]
      required: [selector]
      properties:
        selector: { type: string }
    DnsCheck:
      description: The DNS records of the sending domain.
      type: object
      required: [domain, checked_at, issues, spf, dmarc, dkim]
      properties:
        domain: { type: string }
        checked_at: { type: string, format: date-time }
        issues: { type: array, items: { type: string } }
        spf: { $ref: "#/components/schemas/DnsRecordCheck" }
        dmarc: { $ref: "#/components/schemas/DnsRecordCheck" }
        dkim: { $ref: "#/components/schemas/DkimCheck" }
    ChannelConfig:
      description: How one channel is set up.
      type: object
      required:
        [
          channel,
          provider,
          status,
          config,
          has_secret,
          has_hook,
          last_error,
          suspended_reason,
          dns_check,
          last_validated_at,
          updated_at,
        ]
      properties:
        channel: { $ref: "./common.yaml#/components/schemas/Channel" }
        provider: { anyOf: [{ $ref: "./common.yaml#/components/schemas/Provider" }, { type: "null" }] }
        status: { $ref: "#/components/schemas/ChannelStatus" }
        config: { $ref: "#/components/schemas/ChannelSettings" }
        has_secret: { type: boolean, description: Whether a credential is stored. }
        has_hook: { type: boolean, description: Whether a secret for the provider's callbacks is stored. }
        last_error: { type: [string, "null"] }
        suspended_reason: { type: [string, "null"] }
        dns_check: { anyOf: [{ $ref: "#/components/schemas/DnsCheck" }, { type: "null" }] }
        last_validated_at: { type: [string, "null"], format: date-time }
        updated_at: { type: [string, "null"], format: date-time }
    EmailSender:
      description: Who email comes from.
      type: object
      required: [from_address]
      properties:
        from_address: { $ref: "./common.yaml#/components/schemas/EmailAddress" }
        from_name: { type: string, minLength: 1, maxLength: 200 }
        reply_to: { $ref: "./common.yaml#/components/schemas/EmailAddress" }
        postal_address: { type: string, minLength: 3, maxLength: 300 }
        dkim_selector: { type: string, minLength: 1, maxLength: 63, pattern: "^[a-z0-9_-]+$" }
    FcmServiceAccount:
      description: The fields of a Firebase service account that are used. To pass the whole file, send it as text.
      type: object
      additionalProperties: false
      required: [project_id, client_email, private_key]
      properties:
        project_id: { type: string, minLength: 1, maxLength: 200 }
        client_email: { $ref: "./common.yaml#/components/schemas/EmailAddress" }
        private_key: { type: string, minLength: 100, maxLength: 10000 }
        type: { type: string, pattern: ^service_account$, description: Always `service_account`. }
        token_uri: { type: string, format: uri }
    ApnsChannelInput:
      description: "APNs, for `ios_push`: `p8` with `key_id`, `team_id`, `bundle_id` and `environment`, or `p12`."
      type: object
      additionalProperties: false
      required: [provider]
      properties:
        provider: { type: string, const: apns }
        key_id: { type: string, pattern: "^[A-Z0-9]{10}$" }
        team_id: { type: string, pattern: "^[A-Z0-9]{10}$" }
        bundle_id: { type: string, minLength: 3, maxLength: 200, pattern: "^[A-Za-z0-9.-]+$" }
        environment: { $ref: "#/components/schemas/ApnsEnvironment" }
        p8:
          {
            type: string,
            minLength: 100,
            maxLength: 10000,
            description: "The signing key, as PEM. Left out, the stored one stays.",
          }
        p12:
          {
            type: string,
            minLength: 100,
            maxLength: 40000,
            description: "The certificate, in base64. Left out, the stored one stays.",
          }
        p12_password: { type: string, maxLength: 200, description: "A secret. Left out, the stored one stays." }
    FcmChannelInput:
      description: Firebase Cloud Messaging, for `android_push`.
      type: object
      additionalProperties: false
      required: [provider, service_account]
      properties:
        provider: { type: string, const: fcm }
        service_account:
          {
            description: "The service account: its JSON file as text, or that file's fields.",
            anyOf:
              [{ type: string, minLength: 2, maxLength: 20000 }, { $ref: "#/components/schemas/FcmServiceAccount" }],
          }
    WebPushChannelInput:
      description: Web Push, for `web_push`. Give both VAPID keys or neither; a first set-up without them makes a pair.
      type: object
      additionalProperties: false
      required: [provider, subject]
      properties:
        provider: { type: string, const: webpush }
        subject:
          { type: string, maxLength: 320, pattern: ^(mailto:|https://), description: How a push service can reach you. }
        site_url: { type: string, maxLength: 500, format: uri }
        vapid_public_key: { type: string, minLength: 80, maxLength: 120 }
        vapid_private_key:
          { type: string, minLength: 40, maxLength: 60, description: "A secret. Left out, the stored one stays." }
    SmtpChannelInput:
      description: An SMTP server, for `email`.
      type: object
      allOf: [{ $ref: "#/components/schemas/EmailSender" }]
      unevaluatedProperties: false
      required: [provider, host, port, secure]
      properties:
        provider: { type: string, const: smtp }
        host: { type: string, minLength: 1, maxLength: 255 }
        port: { type: integer, format: int32, minimum: 1, maximum: 65535 }
        secure: { type: boolean, description: Whether the connection starts with TLS. }
        username: { type: string, minLength: 1, maxLength: 320 }
        password:
          { type: string, minLength: 1, maxLength: 1000, description: "A secret. Left out, the stored one stays." }
    SesChannelInput:
      description: Amazon SES, for `email`.
      type: object
      allOf: [{ $ref: "#/components/schemas/EmailSender" }]
      unevaluatedProperties: false
      required: [provider, region, access_key_id]
      properties:
        provider: { type: string, const: ses }
        region: { type: string, pattern: "^[a-z]{2}(-[a-z]+)+-[0-9]$" }
        access_key_id: { type: string, pattern: "^[A-Z0-9]{16,128}$" }
        secret_access_key:
          { type: string, minLength: 16, maxLength: 128, description: "A secret. Left out, the stored one stays." }
        configuration_set: { type: string, pattern: "^[A-Za-z0-9_-]{1,64}$" }
    ResendChannelInput:
      description: Resend, for `email`.
      type: object
      allOf: [{ $ref: "#/components/schemas/EmailSender" }]
      unevaluatedProperties: false
      required: [provider]
      properties:
        provider: { type: string, const: resend }
        api_key:
          {
            type: string,
            pattern: "^re_[A-Za-z0-9_]{8,200}$",
            description: "A secret. Left out, the stored one stays.",
          }
        webhook_secret:
          {
            type: string,
            pattern: "^whsec_[A-Za-z0-9+/=]{16,200}$",
            description: "A secret. Left out, the stored one stays.",
          }
    TwilioChannelInput:
      description: Twilio, for `sms`.
      type: object
      additionalProperties: false
      required: [provider, account_sid]
      properties:
        provider: { type: string, const: twilio }
        account_sid: { type: string, pattern: "^AC[0-9a-fA-F]{32}$" }
        auth_token:
          { type: string, minLength: 16, maxLength: 128, description: "A secret. Left out, the stored one stays." }
        from_number: { type: string, pattern: '^(\+[1-9][0-9]{6,14}|[A-Za-z0-9 ]{1,11})$' }
        messaging_service_sid: { type: string, pattern: "^MG[0-9a-fA-F]{32}$" }
    NetgsmChannelInput:
      description: Netgsm, for `sms`.
      type: object
      additionalProperties: false
      required: [provider, usercode, msgheader]
      properties:
        provider: { type: string, const: netgsm }
        usercode: { type: string, minLength: 3, maxLength: 50 }
        msgheader: { type: string, minLength: 1, maxLength: 11, description: The sender name. }
        password:
          { type: string, minLength: 1, maxLength: 200, description: "A secret. Left out, the stored one stays." }
        iys_filter: { $ref: "#/components/schemas/IysFilter" }
    MockChannelInput:
      description: A provider for any channel that sends nothing.
      type: object
      additionalProperties: false
      required: [provider]
      properties:
        provider: { type: string, const: mock }
        from_address: { $ref: "./common.yaml#/components/schemas/EmailAddress" }
        from_name: { type: string, minLength: 1, maxLength: 200 }
        dkim_selector: { type: string, minLength: 1, maxLength: 63, pattern: "^[a-z0-9_-]+$" }
    ChannelInput:
      description: A provider and its settings.
      oneOf:
        - $ref: "#/components/schemas/ApnsChannelInput"
        - $ref: "#/components/schemas/FcmChannelInput"
        - $ref: "#/components/schemas/WebPushChannelInput"
        - $ref: "#/components/schemas/SmtpChannelInput"
        - $ref: "#/components/schemas/SesChannelInput"
        - $ref: "#/components/schemas/ResendChannelInput"
        - $ref: "#/components/schemas/TwilioChannelInput"
        - $ref: "#/components/schemas/NetgsmChannelInput"
        - $ref: "#/components/schemas/MockChannelInput"
      discriminator:
        propertyName: provider
        mapping:
          apns: "#/components/schemas/ApnsChannelInput"
          fcm: "#/components/schemas/FcmChannelInput"
          webpush: "#/components/schemas/WebPushChannelInput"
          smtp: "#/components/schemas/SmtpChannelInput"
          ses: "#/components/schemas/SesChannelInput"
          resend: "#/components/schemas/ResendChannelInput"
          twilio: "#/components/schemas/TwilioChannelInput"
          netgsm: "#/components/schemas/NetgsmChannelInput"
          mock: "#/components/schemas/MockChannelInput"
    ChannelConfigList:
      description: Every channel of an app.
      type: object
      required: [data]
      properties:
        data: { type: array, items: { $ref: "#/components/schemas/ChannelConfig" } }
    ChannelFaultKind:
      description: Whether the credentials, the settings or a passing fault is the cause.
      type: string
      x-open-enum: true
      enum: [auth, config, transient]
    ChannelValidation:
      description: The outcome of checking a channel.
      type: object
      required: [ok, kind, code, message, details, channel]
      properties:
        ok: { type: boolean }
        kind: { anyOf: [{ $ref: "#/components/schemas/ChannelFaultKind" }, { type: "null" }] }
        code: { type: [string, "null"] }
        message: { type: [string, "null"] }
        details: { type: [object, "null"], additionalProperties: true }
        channel: { $ref: "#/components/schemas/ChannelConfig" }
