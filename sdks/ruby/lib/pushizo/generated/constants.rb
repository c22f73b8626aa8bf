# frozen_string_literal: true

# Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.

module Pushizo
  VERSION = "1.0.0"
  DEFAULT_BASE_URL = "https://api.pushizo.com"

  # The values of {Error#code}. The server may add more.
  module ErrorCode
    # The request breaks a rule of the contract. `details.issues` names each field and its fault.
    VALIDATION_ERROR = "HS_VALIDATION_ERROR"
    # The request cannot be read: broken JSON, a wrong content type, or a body past the size or nesting limit.
    BAD_REQUEST = "HS_BAD_REQUEST"
    # The API key is missing, unknown, expired, revoked, or used from outside its IP allowlist.
    UNAUTHENTICATED = "HS_UNAUTHENTICATED"
    # The key or the proof does not allow this, or the organization is suspended.
    FORBIDDEN = "HS_FORBIDDEN"
    # The resource belongs to another tenant. The reference server answers 404 instead.
    TENANT_MISMATCH = "HS_TENANT_MISMATCH"
    # The plan lacks a feature. `details` has `feature` and `plan`.
    PLAN_FEATURE_REQUIRED = "HS_PLAN_FEATURE_REQUIRED"
    # There is no such resource within reach of the key.
    NOT_FOUND = "HS_NOT_FOUND"
    # The present state of the resource does not allow this.
    CONFLICT = "HS_CONFLICT"
    # The idempotency key was already used for a different request.
    IDEMPOTENCY_CONFLICT = "HS_IDEMPOTENCY_CONFLICT"
    # The first request with this idempotency key is still running. Retry with the same key.
    IDEMPOTENCY_IN_PROGRESS = "HS_IDEMPOTENCY_IN_PROGRESS"
    # The target matches nobody. The reference server answers 202 with an estimate of 0 instead.
    NO_RECIPIENTS = "HS_NO_RECIPIENTS"
    # The channel has no usable provider.
    CHANNEL_NOT_CONFIGURED = "HS_CHANNEL_NOT_CONFIGURED"
    # The content cannot be used on the channel.
    CONTENT_INVALID = "HS_CONTENT_INVALID"
    # The token or address cannot be used.
    SUBSCRIPTION_INVALID = "HS_SUBSCRIPTION_INVALID"
    # The request is well formed but cannot be carried out.
    UNPROCESSABLE = "HS_UNPROCESSABLE"
    # Too many requests. Wait for `Retry-After` seconds.
    RATE_LIMITED = "HS_RATE_LIMITED"
    # A quota of the plan is spent, so waiting does not help. `details` has `metric`, `limit` and `used`.
    QUOTA_EXCEEDED = "HS_QUOTA_EXCEEDED"
    # The server failed.
    INTERNAL = "HS_INTERNAL"
    # The server does not offer this operation.
    NOT_IMPLEMENTED = "HS_NOT_IMPLEMENTED"
    # A delivery provider cannot be reached.
    PROVIDER_UNAVAILABLE = "HS_PROVIDER_UNAVAILABLE"
    # The server cannot take requests for now.
    SERVICE_UNAVAILABLE = "HS_SERVICE_UNAVAILABLE"
  end
end
