package io.pushizo;

import io.pushizo.internal.Checks;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Settings for one call, over the client's. Immutable. */
public final class RequestOptions {
    private static final RequestOptions NONE = builder().build();

    private final String appId;
    private final String idempotencyKey;
    private final Duration timeout;
    private final Integer maxRetries;
    private final Map<String, String> headers;

    private RequestOptions(Builder builder) {
        appId = builder.appId;
        idempotencyKey = Checks.agreed("idempotency keys", builder.idempotencyKey, builder.keyFromHeader);
        timeout = builder.timeout;
        maxRetries = builder.maxRetries;
        headers = Map.copyOf(builder.headers);
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Leaves everything to the client. */
    public static RequestOptions none() {
        return NONE;
    }

    public static RequestOptions forApp(String appId) {
        return builder().appId(appId).build();
    }

    public Optional<String> appId() {
        return Optional.ofNullable(appId);
    }

    public Optional<String> idempotencyKey() {
        return Optional.ofNullable(idempotencyKey);
    }

    public Optional<Duration> timeout() {
        return Optional.ofNullable(timeout);
    }

    public Optional<Integer> maxRetries() {
        return Optional.ofNullable(maxRetries);
    }

    /** With names in lower case. */
    public Map<String, String> headers() {
        return headers;
    }

    /** A null app id or key is refused: falling back would reach another app, or send twice. */
    public static final class Builder {
        private String appId;
        private String idempotencyKey;
        private String keyFromHeader;
        private Duration timeout;
        private Integer maxRetries;
        private final Map<String, String> headers = new HashMap<>();

        private Builder() {}

        public Builder appId(String appId) {
            this.appId = Checks.notEmpty("appId", appId);
            return this;
        }

        /** For 24 hours, calls with the same key take effect once. Derive it from your data, such as an order. */
        public Builder idempotencyKey(String idempotencyKey) {
            this.idempotencyKey = Checks.notEmpty("idempotencyKey", idempotencyKey);
            return this;
        }

        /** For each attempt, the answer's body included. */
        public Builder timeout(Duration timeout) {
            this.timeout = Checks.timeout(timeout);
            return this;
        }

        public Builder maxRetries(int maxRetries) {
            this.maxRetries = Checks.maxRetries(maxRetries);
            return this;
        }

        public Builder header(String name, String value) {
            String lowerName = Checks.headerName(name);
            if (lowerName.equals(Checks.KEY_HEADER)) {
                keyFromHeader = Checks.notEmpty(name, value);
            } else {
                headers.put(lowerName, Checks.headerValue(name, value));
            }
            return this;
        }

        public RequestOptions build() {
            return new RequestOptions(this);
        }
    }
}
