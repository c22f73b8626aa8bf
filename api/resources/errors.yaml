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
        HS_BAD_REQUEST:
          status: 400
          description: "The request cannot be read: broken JSON, a wrong content type, or a body past the size or nesting limit."
        HS_UNAUTHENTICATED:
          status: 401
          description: "The API key is missing, unknown, expired, revoked, or used from outside its IP allowlist."
        HS_FORBIDDEN:
          status: 403
          description: "The key or the proof does not allow this, or the organization is suspended."
        HS_TENANT_MISMATCH:
          status: 403
          description: "The resource belongs to another tenant. The reference server answers 404 instead."
        HS_PLAN_FEATURE_REQUIRED:
          status: 403
          description: "The plan lacks a feature. `details` has `feature` and `plan`."
        HS_NOT_FOUND:
          status: 404
          description: "There is no such resource within reach of the key."
        HS_CONFLICT:
          status: 409
          description: "The present state of the resource does not allow this."
        HS_IDEMPOTENCY_CONFLICT:
          status: 409
          description: "The idempotency key was already used for a different request."
        HS_IDEMPOTENCY_IN_PROGRESS:
          status: 409
          description: "The first request with this idempotency key is still running. Retry with the same key."
        HS_NO_RECIPIENTS:
          status: 422
          description: "The target matches nobody. The reference server answers 202 with an estimate of 0 instead."
        HS_CHANNEL_NOT_CONFIGURED:
          status: 422
          description: "The channel has no usable provider."
        HS_CONTENT_INVALID:
          status: 422
          description: "The content cannot be used on the channel."
        HS_SUBSCRIPTION_INVALID:
          status: 422
          description: "The token or address cannot be used."
        HS_UNPROCESSABLE:
          status: 422
          description: "The request is well formed but cannot be carried out."
        HS_RATE_LIMITED:
          status: 429
          description: "Too many requests. Wait for `Retry-After` seconds."
        HS_QUOTA_EXCEEDED:
          status: 429
          description: "A quota of the plan is spent, so waiting does not help. `details` has `metric`, `limit` and `used`."
        HS_INTERNAL:
          status: 500
          description: "The server failed."
        HS_NOT_IMPLEMENTED:
          status: 501
          description: "The server does not offer this operation."
        HS_PROVIDER_UNAVAILABLE:
          status: 502
          description: "A delivery provider cannot be reached."
        HS_SERVICE_UNAVAILABLE:
          status: 503
          description: "The server cannot take requests for now."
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
