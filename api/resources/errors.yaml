components:
  schemas:
    ErrorCode:
      description: Names the kind of an error. Branch on this, not on the message.
      type: string
      x-open-enum: true
      enum:
        - HS_VALIDATION_ERROR
        - HS_BAD_REQUEST
        - HS_UNAUTHENTICATED
        - HS_FORBIDDEN
        - HS_TENANT_MISMATCH
        - HS_PLAN_FEATURE_REQUIRED
        - HS_NOT_FOUND
        - HS_CONFLICT
        - HS_IDEMPOTENCY_CONFLICT
        - HS_IDEMPOTENCY_IN_PROGRESS
        - HS_NO_RECIPIENTS
        - HS_CHANNEL_NOT_CONFIGURED
        - HS_CONTENT_INVALID
        - HS_SUBSCRIPTION_INVALID
        - HS_UNPROCESSABLE
        - HS_RATE_LIMITED
        - HS_QUOTA_EXCEEDED
        - HS_INTERNAL
        - HS_NOT_IMPLEMENTED
        - HS_PROVIDER_UNAVAILABLE
        - HS_SERVICE_UNAVAILABLE
      x-errors:
        HS_VALIDATION_ERROR:
          status: 400
          description: "The request breaks a rule of the contract. `details.issues` names each field and its fault."
          advice: "Correct the fields that the message names. A retry of the same request fails again."
        HS_BAD_REQUEST:
          status: 400
          description: "The request cannot be read: broken JSON, a wrong content type, or a body past the size or nesting limit."
          advice: "Send valid UTF-8 JSON as `application/json`, within the limits of size and nesting."
        HS_UNAUTHENTICATED:
          status: 401
          description: "The API key is missing, unknown, expired, revoked, or used from outside its IP allowlist."
          advice: "Check the key, and that it belongs to this server. A rotated key needs its new secret."
        HS_FORBIDDEN:
          status: 403
          description: "The key or the proof does not allow this, or the organization is suspended."
          advice: "Use a key with the scope that the message names, or an organization-wide or live one. On `/sdk/v1`, send the proof."
        HS_TENANT_MISMATCH:
          status: 403
          description: "The resource belongs to another tenant. The reference server answers 404 instead."
          advice: "Use a key of the organization and app that own the resource."
        HS_PLAN_FEATURE_REQUIRED:
          status: 403
          description: "The plan lacks a feature. `details` has `feature` and `plan`."
          advice: "Move to a plan that has the feature."
        HS_NOT_FOUND:
          status: 404
          description: "There is no such resource within reach of the key."
          advice: "Check the id and the app id. After a retried DELETE, it means that the first attempt worked."
        HS_CONFLICT:
          status: 409
          description: "The present state of the resource does not allow this."
          advice: "Get the resource, and decide again from its present state."
        HS_IDEMPOTENCY_CONFLICT:
          status: 409
          description: "The idempotency key was already used for a different request."
          advice: "Use a new key for a new request. To resume the earlier one, send it unchanged."
        HS_IDEMPOTENCY_IN_PROGRESS:
          status: 409
          description: "The first request with this idempotency key is still running. Retry with the same key."
          advice: "Wait, then send the same request with the same key; a new key could send twice. It clears within two minutes."
        HS_NO_RECIPIENTS:
          status: 422
          description: "The target matches nobody. The reference server answers 202 with an estimate of 0 instead."
          advice: "Check the target with `notifications.estimate`."
        HS_CHANNEL_NOT_CONFIGURED:
          status: 422
          description: "The channel has no usable provider."
          advice: "Set the channel up with `channels.upsert`, or leave it out of the target."
        HS_CONTENT_INVALID:
          status: 422
          description: "The content cannot be used on the channel."
          advice: "Check the content with `templates.render`."
        HS_SUBSCRIPTION_INVALID:
          status: 422
          description: "The token or address cannot be used."
          advice: "Get a fresh token from the device, or correct the address."
        HS_UNPROCESSABLE:
          status: 422
          description: "The request is well formed but cannot be carried out."
          advice: "Change what the message names. A retry of the same request fails again."
        HS_RATE_LIMITED:
          status: 429
          description: "Too many requests. Wait for `Retry-After` seconds."
          advice: "The SDKs wait and retry by themselves. If it persists, use the bulk forms."
        HS_QUOTA_EXCEEDED:
          status: 429
          description: "A quota of the plan is spent, so waiting does not help. `details` has `metric`, `limit` and `used`."
          advice: "Free up the quota, change the plan, or wait for the next month. Nothing was sent, and the idempotency key is still free."
        HS_INTERNAL:
          status: 500
          description: "The server failed."
          advice: "Retry if the operation is safe to repeat or has an idempotency key. Report the `request_id`."
        HS_NOT_IMPLEMENTED:
          status: 501
          description: "The server does not offer this operation."
          advice: "Upgrade the server."
        HS_PROVIDER_UNAVAILABLE:
          status: 502
          description: "A delivery provider cannot be reached."
          advice: "Retry later, with the same idempotency key."
        HS_SERVICE_UNAVAILABLE:
          status: 503
          description: "The server cannot take requests for now."
          advice: "Retry with backoff and the same idempotency key."
    ValidationIssue:
      description: One fault in a request.
      type: object
      required: [path, message]
      properties:
        path: { type: string, description: "The field, with dots between levels, such as `target.channels.0`." }
        message: { type: string, description: What is wrong with it. }
    ErrorDetails:
      description: Facts about an error. Which ones are present depends on its code.
      type: object
      properties:
        issues:
          {
            type: array,
            items: { $ref: "#/components/schemas/ValidationIssue" },
            description: The faults in the request.,
          }
        feature: { type: string, description: The feature that the plan lacks. }
        plan: { type: string, description: The plan of the organization. }
        retry_after_seconds: { type: integer, format: int64, description: How long until a retry can pass. }
        metric: { type: string, description: The quota that is spent. }
        limit: { type: integer, format: int64, description: The size of that quota. }
        used: { type: integer, format: int64, description: How much of that quota is used. }
    ErrorBody:
      description: What went wrong.
      type: object
      required: [code, message, request_id]
      properties:
        code: { $ref: "#/components/schemas/ErrorCode" }
        message: { type: string, description: "The cause, in English." }
        details: { $ref: "#/components/schemas/ErrorDetails" }
        request_id: { type: string, description: The same as the `x-request-id` header. }
        doc_url: { type: string, description: Where the code is explained. }
    ErrorResponse:
      description: The envelope of every error.
      type: object
      required: [error]
      properties:
        error: { $ref: "#/components/schemas/ErrorBody" }

  responses:
    BadRequest:
      description: The request is malformed or breaks a rule.
      headers: &errorHeaders
        x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
        x-hs-error-code: { $ref: "./common.yaml#/components/headers/ErrorCode" }
        X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
        X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
        X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: HS_VALIDATION_ERROR
              message: "send_afer: is not a known field"
              details: { issues: [{ path: send_afer, message: is not a known field }] }
              request_id: req_01JGKX4T7Q9ZB2M5N8R3VWC6YD
              doc_url: https://docs.pushizo.com/errors#HS_VALIDATION_ERROR
    Unauthenticated:
      description: The API key was not accepted.
      headers: *errorHeaders
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: HS_UNAUTHENTICATED
              message: The API key is unknown, expired or revoked.
              request_id: req_01JGKX4T7Q9ZB2M5N8R3VWC6YD
              doc_url: https://docs.pushizo.com/errors#HS_UNAUTHENTICATED
    Forbidden:
      description: The key, the proof or the plan does not allow this.
      headers: *errorHeaders
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: HS_FORBIDDEN
              message: The API key lacks the scope that this operation needs.
              request_id: req_01JGKX4T7Q9ZB2M5N8R3VWC6YD
              doc_url: https://docs.pushizo.com/errors#HS_FORBIDDEN
    NotFound:
      description: There is no such resource within reach of the caller.
      headers: *errorHeaders
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: HS_NOT_FOUND
              message: No such resource.
              request_id: req_01JGKX4T7Q9ZB2M5N8R3VWC6YD
              doc_url: https://docs.pushizo.com/errors#HS_NOT_FOUND
    Conflict:
      description: The request conflicts with the present state, or with an earlier use of its idempotency key.
      headers: &retryHeaders
        x-request-id: { $ref: "./common.yaml#/components/headers/RequestId" }
        x-hs-error-code: { $ref: "./common.yaml#/components/headers/ErrorCode" }
        X-RateLimit-Limit: { $ref: "./common.yaml#/components/headers/RateLimitLimit" }
        X-RateLimit-Remaining: { $ref: "./common.yaml#/components/headers/RateLimitRemaining" }
        X-RateLimit-Reset: { $ref: "./common.yaml#/components/headers/RateLimitReset" }
        Retry-After: { $ref: "./common.yaml#/components/headers/RetryAfter" }
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: HS_CONFLICT
              message: The present state of the resource does not allow this.
              request_id: req_01JGKX4T7Q9ZB2M5N8R3VWC6YD
              doc_url: https://docs.pushizo.com/errors#HS_CONFLICT
    Unprocessable:
      description: The request is well formed but cannot be carried out.
      headers: *errorHeaders
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: HS_UNPROCESSABLE
              message: The request cannot be carried out.
              request_id: req_01JGKX4T7Q9ZB2M5N8R3VWC6YD
              doc_url: https://docs.pushizo.com/errors#HS_UNPROCESSABLE
    TooManyRequests:
      description: The rate limit is reached, or a quota is spent.
      headers: *retryHeaders
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: HS_RATE_LIMITED
              message: Too many requests. Retry in 1 s.
              details: { retry_after_seconds: 1 }
              request_id: req_01JGKX4T7Q9ZB2M5N8R3VWC6YD
              doc_url: https://docs.pushizo.com/errors#HS_RATE_LIMITED
    InternalError:
      description: The server failed.
      headers: *errorHeaders
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: HS_INTERNAL
              message: The server failed to handle the request.
              request_id: req_01JGKX4T7Q9ZB2M5N8R3VWC6YD
              doc_url: https://docs.pushizo.com/errors#HS_INTERNAL
    Unavailable:
      description: The server cannot take requests for now.
      headers: *retryHeaders
      content:
        application/json:
          schema: { $ref: "#/components/schemas/ErrorResponse" }
          example:
            error:
              code: HS_SERVICE_UNAVAILABLE
              message: The database cannot be reached.
              request_id: req_01JGKX4T7Q9ZB2M5N8R3VWC6YD
              doc_url: https://docs.pushizo.com/errors#HS_SERVICE_UNAVAILABLE
