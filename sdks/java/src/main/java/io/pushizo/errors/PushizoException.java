package io.pushizo.errors;

import java.time.Duration;
import java.util.Optional;
import java.util.StringJoiner;

/** A call failed. There is a subclass for each kind of failure. What is not known is null. */
public class PushizoException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Failure failure;

    public PushizoException(Failure failure) {
        super(describe(failure));
        this.failure = failure;
    }

    private static String describe(Failure failure) {
        StringJoiner facts = new StringJoiner(", ", " (", ")").setEmptyValue("");
        if (failure.status() != 0) {
            facts.add("status " + failure.status());
        }
        Optional.ofNullable(failure.code()).ifPresent(code -> facts.add("code " + code));
        Optional.ofNullable(failure.requestId()).ifPresent(id -> facts.add("request " + id));
        Optional.ofNullable(failure.idempotencyKey()).ifPresent(key -> facts.add("key " + key));
        return failure.message() + facts;
    }

    /** The HTTP status, or 0 if there was no answer. */
    public int getStatus() {
        return failure.status();
    }

    /** One of {@link ErrorCodes}; {@code HTTP_504} and the like without an envelope; {@code NETWORK} without an answer. */
    public String getCode() {
        return failure.code();
    }

    /** As they came: usually a map. */
    public Object getDetails() {
        return failure.details();
    }

    public String getRequestId() {
        return failure.requestId();
    }

    public String getDocUrl() {
        return failure.docUrl();
    }

    /** The answer as it came. */
    public String getBody() {
        return failure.body();
    }

    /** How long the server asked to wait. */
    public Duration getRetryAfter() {
        return failure.retryAfter();
    }

    /** Repeat the call with this key, and it takes effect at most once. */
    public String getIdempotencyKey() {
        return failure.idempotencyKey();
    }

    /** Whether the same call, with its idempotency key if it has one, is safe to repeat and may then succeed. */
    public boolean isRetryable() {
        return failure.retryable();
    }
}
