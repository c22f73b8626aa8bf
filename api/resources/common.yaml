components:
  headers:
    RequestId:
      description: Identifies this request in logs.
      required: true
      schema: { type: string }
      example: req_01JGKX4T7Q9ZB2M5N8R3VWC6YD
    ErrorCode:
      description: The same as `error.code` in the body.
      required: true
      schema: { $ref: "./errors.yaml#/components/schemas/ErrorCode" }
    RateLimitLimit:
      description: The capacity of the token bucket that this request drew on.
      required: true
      schema: { type: integer, format: int64 }
      example: 2000
    RateLimitRemaining:
      description: The tokens left in the bucket.
      required: true
      schema: { type: integer, format: int64 }
      example: 1999
    RateLimitReset:
      description: Seconds from now until the bucket is full or, on a 429, until a retry can pass.
      required: true
      schema: { type: integer, format: int64 }
      example: 1
    RetryAfter:
      description: Seconds to wait before a retry. Absent when waiting does not help.
      schema: { type: integer, format: int64 }
      example: 1
    IdempotentReplayed:
      description: Present when this is the stored answer to an earlier request with the same idempotency key.
      schema: { type: string, enum: ["true"] }

  parameters:
    AppId:
      name: app_id
      in: path
      required: true
      description: The app.
      schema: { type: string, minLength: 1 }
      example: app_01JGKX0A3F5H7K9M2P4R6T8V0W
    AppIdQuery:
      name: app_id
      in: query
      description: The app. A key that is bound to one app may leave it out.
      schema: { type: string, minLength: 1 }
      example: app_01JGKX0A3F5H7K9M2P4R6T8V0W
    UserLabel:
      name: label
      in: path
      required: true
      description: How the user is named, by `external_id`, `hs_id` (the user's own id) or one of your alias labels.
      schema: { $ref: "#/components/schemas/AliasLabel" }
      example: external_id
    UserValue:
      name: value
      in: path
      required: true
      description: The user's value for that label.
      schema: { type: string, minLength: 1, maxLength: 255 }
      example: user_42
    Limit:
      name: limit
      in: query
      description: The most items on a page.
      schema: { type: integer, format: int32, minimum: 1, maximum: 200, default: 50 }
    Cursor:
      name: cursor
      in: query
      description: The `next_cursor` of the page before.
      schema: { type: string, minLength: 1 }
    Sort:
      name: sort
      in: query
      description: The order of the list. The default, `-created_at`, is newest first.
      schema: { $ref: "#/components/schemas/SortOrder" }
    Filter:
      name: filter
      in: query
      style: deepObject
      explode: true
      description: Another spelling of the filter parameters, so that `filter[status]=x` means `status=x`. Both with different values is a 400.
      schema: { type: object, additionalProperties: { type: string } }
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      description: Makes the request safe to repeat. For 24 hours, the same key and request get the first answer again and create nothing.
      schema: { $ref: "#/components/schemas/IdempotencyKey" }
      example: order-1001

  responses:
    Ok:
      description: Done.
      headers:
        x-request-id: { $ref: "#/components/headers/RequestId" }
        X-RateLimit-Limit: { $ref: "#/components/headers/RateLimitLimit" }
        X-RateLimit-Remaining: { $ref: "#/components/headers/RateLimitRemaining" }
        X-RateLimit-Reset: { $ref: "#/components/headers/RateLimitReset" }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Ok" }
          example: { ok: true }

  schemas:
    Ok:
      description: The answer of an operation that has nothing to report.
      type: object
      required: [ok]
      properties:
        ok: { type: boolean, description: Always true. }
    Page:
      description: The paging fields of a cursor list.
      type: object
      required: [next_cursor, has_more]
      properties:
        next_cursor:
          { type: [string, "null"], description: Pass it as `cursor` for the next page. Null on the last page. }
        has_more: { type: boolean, description: Whether another page follows. }
    SortOrder:
      description: Oldest first, or with a `-` newest first.
      type: string
      enum: [created_at, -created_at]
    Channel:
      description: A way to reach a user.
      type: string
      x-open-enum: true
      enum: [ios_push, android_push, web_push, email, sms]
    Provider:
      description: A service that carries a channel's messages.
      type: string
      x-open-enum: true
      enum: [apns, fcm, webpush, smtp, ses, resend, twilio, netgsm, mock]
    JobState:
      description: The progress of background work.
      type: string
      x-open-enum: true
      enum: [pending, running, completed, failed]
    Priority:
      description: 10 delivers at once; 5 lets the device save power.
      type: integer
      format: int32
      enum: [5, 10]
    Localized:
      description: Text by language code. A recipient gets their language, else `en`, else the first entry.
      type: object
      x-ordered: true
      propertyNames: { minLength: 2, maxLength: 10 }
      additionalProperties: { type: string, maxLength: 2000 }
    IdempotencyKey:
      description: Your name for one request, unique within the app.
      type: string
      minLength: 1
      maxLength: 255
    ExternalId:
      description: Your own id for a user.
      type: string
      minLength: 1
      maxLength: 255
    AliasLabel:
      description: The name of a kind of user id.
      type: string
      minLength: 1
      maxLength: 50
      pattern: ^[a-z0-9_]+$
    Tags:
      description: Short texts by key, for targeting and templates.
      type: object
      propertyNames: { minLength: 1, maxLength: 64 }
      additionalProperties: { type: string, maxLength: 255 }
    Properties:
      description: Any JSON values by key.
      type: object
      propertyNames: { minLength: 1, maxLength: 64 }
      additionalProperties: true
    Link:
      description: A URL of any scheme, so that deep links pass.
      type: string
      maxLength: 2000
      pattern: ^[a-z][a-z0-9+.-]*://
    EmailAddress:
      description: An email address.
      type: string
      format: email
      maxLength: 320
    Color:
      description: "A colour as `#RRGGBB`."
      type: string
      pattern: ^#[0-9a-fA-F]{6}$
    TimeOfDay:
      description: A time on the 24-hour clock, as `HH:MM`.
      type: string
      pattern: ^([01][0-9]|2[0-3]):[0-5][0-9]$
