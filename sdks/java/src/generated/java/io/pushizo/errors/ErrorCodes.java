// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.errors;

/** The values of {@link PushizoException#getCode()}. The server may add more. */
public final class ErrorCodes {
    /** The request breaks a rule of the contract. {@code details.issues} names each field and its fault. */
    public static final String VALIDATION_ERROR = "HS_VALIDATION_ERROR";

    /** The request cannot be read: broken JSON, a wrong content type, or a body past the size or nesting limit. */
    public static final String BAD_REQUEST = "HS_BAD_REQUEST";

    /** The API key is missing, unknown, expired, revoked, or used from outside its IP allowlist. */
    public static final String UNAUTHENTICATED = "HS_UNAUTHENTICATED";

    /** The key or the proof does not allow this, or the organization is suspended. */
    public static final String FORBIDDEN = "HS_FORBIDDEN";

    /** The resource belongs to another tenant. The reference server answers 404 instead. */
    public static final String TENANT_MISMATCH = "HS_TENANT_MISMATCH";

    /** The plan lacks a feature. {@code details} has {@code feature} and {@code plan}. */
    public static final String PLAN_FEATURE_REQUIRED = "HS_PLAN_FEATURE_REQUIRED";

    /** There is no such resource within reach of the key. */
    public static final String NOT_FOUND = "HS_NOT_FOUND";

    /** The present state of the resource does not allow this. */
    public static final String CONFLICT = "HS_CONFLICT";

    /** The idempotency key was already used for a different request. */
    public static final String IDEMPOTENCY_CONFLICT = "HS_IDEMPOTENCY_CONFLICT";

    /** The first request with this idempotency key is still running. Retry with the same key. */
    public static final String IDEMPOTENCY_IN_PROGRESS = "HS_IDEMPOTENCY_IN_PROGRESS";

    /** The target matches nobody. The reference server answers 202 with an estimate of 0 instead. */
    public static final String NO_RECIPIENTS = "HS_NO_RECIPIENTS";

    /** The channel has no usable provider. */
    public static final String CHANNEL_NOT_CONFIGURED = "HS_CHANNEL_NOT_CONFIGURED";

    /** The content cannot be used on the channel. */
    public static final String CONTENT_INVALID = "HS_CONTENT_INVALID";

    /** The token or address cannot be used. */
    public static final String SUBSCRIPTION_INVALID = "HS_SUBSCRIPTION_INVALID";

    /** The request is well formed but cannot be carried out. */
    public static final String UNPROCESSABLE = "HS_UNPROCESSABLE";

    /** Too many requests. Wait for {@code Retry-After} seconds. */
    public static final String RATE_LIMITED = "HS_RATE_LIMITED";

    /**
     * A quota of the plan is spent, so waiting does not help. {@code details} has {@code metric}, {@code limit}
     * and {@code used}.
     */
    public static final String QUOTA_EXCEEDED = "HS_QUOTA_EXCEEDED";

    /** The server failed. */
    public static final String INTERNAL = "HS_INTERNAL";

    /** The server does not offer this operation. */
    public static final String NOT_IMPLEMENTED = "HS_NOT_IMPLEMENTED";

    /** A delivery provider cannot be reached. */
    public static final String PROVIDER_UNAVAILABLE = "HS_PROVIDER_UNAVAILABLE";

    /** The server cannot take requests for now. */
    public static final String SERVICE_UNAVAILABLE = "HS_SERVICE_UNAVAILABLE";

    private ErrorCodes() {}
}
