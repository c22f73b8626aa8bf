package io.pushizo;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pushizo.internal.ApiKeySecret;
import io.pushizo.internal.Caller;
import io.pushizo.internal.Checks;
import io.pushizo.internal.Operation;
import io.pushizo.internal.Release;
import io.pushizo.internal.Settings;
import io.pushizo.resources.Resources;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The Pushizo API. Make one client and share it: it is safe across threads, and it paces all of their calls. */
public final class Pushizo extends Resources {
    private final Caller caller;

    private Pushizo(Caller caller) {
        super(caller);
        this.caller = caller;
    }

    public static Builder builder() {
        return new Builder();
    }

    /** A client for {@code PUSHIZO_API_KEY}, {@code PUSHIZO_APP_ID} and {@code PUSHIZO_BASE_URL}. */
    public static Pushizo fromEnv() {
        return builder().build();
    }

    /** The {@code identity_hash} with which a device proves who its user is. */
    public static String identityHash(String sdkSecret, String externalId) {
        byte[] user = Checks.notEmpty("externalId", externalId).getBytes(UTF_8);
        return HexFormat.of().formatHex(Hmac.sha256(Checks.notEmpty("sdkSecret", sdkSecret), user));
    }

    /**
     * Calls any path of the API, with the same retries and errors as the other methods.
     *
     * @param path such as {@code /v1/apps}, already escaped
     * @param query may be null
     * @param body a model, a map or anything else that Jackson can write; may be null
     */
    public Response request(String method, String path, Map<String, ?> query, Object body, RequestOptions options) {
        return caller.prepare(Operation.raw(method, path), options).fetchRaw(query, body);
    }

    @Override
    public String toString() {
        return "Pushizo[" + caller + "]";
    }

    /** The options of a client. */
    public static final class Builder {
        private String apiKey = fromEnvironment("PUSHIZO_API_KEY", null);
        private String appId = fromEnvironment("PUSHIZO_APP_ID", null);
        private String baseUrl = fromEnvironment("PUSHIZO_BASE_URL", Release.DEFAULT_BASE_URL);
        private Duration timeout = Duration.ofSeconds(30);
        private int maxRetries = 3;
        private boolean autoIdempotencyKey = true;
        private boolean pacing = true;
        private String userAgent = "";
        private Transport transport;
        private final List<Hooks> hooks = new ArrayList<>();

        private Builder() {}

        private static String fromEnvironment(String name, String fallback) {
            String value = System.getenv(name);
            return value == null || value.isBlank() ? fallback : value.strip();
        }

        /** By default, {@code PUSHIZO_API_KEY}. */
        public Builder apiKey(String apiKey) {
            this.apiKey = apiKey;
            return this;
        }

        /** The app of calls that name none. By default, {@code PUSHIZO_APP_ID}. */
        public Builder appId(String appId) {
            this.appId = appId;
            return this;
        }

        /** By default, {@code PUSHIZO_BASE_URL}, or else the hosted API. */
        public Builder baseUrl(String baseUrl) {
            this.baseUrl = Checks.notEmpty("baseUrl", baseUrl);
            return this;
        }

        /** For each attempt, the answer's body included. By default, 30 seconds. */
        public Builder timeout(Duration timeout) {
            this.timeout = Checks.timeout(timeout);
            return this;
        }

        /** The attempts after the first. By default, 3. */
        public Builder maxRetries(int maxRetries) {
            this.maxRetries = Checks.maxRetries(maxRetries);
            return this;
        }

        /** Whether a call that takes an idempotency key and has none gets a UUID. On by default. */
        public Builder autoIdempotencyKey(boolean autoIdempotencyKey) {
            this.autoIdempotencyKey = autoIdempotencyKey;
            return this;
        }

        /** Whether calls are held back to stay within the rate limit. On by default. */
        public Builder pacing(boolean pacing) {
            this.pacing = pacing;
            return this;
        }

        /** Added to the {@code User-Agent} header. */
        public Builder userAgent(String userAgent) {
            this.userAgent = Checks.notEmpty("userAgent", userAgent);
            return this;
        }

        /** Your own HTTP client, such as {@code new JdkHttpTransport(httpClient)}. */
        public Builder transport(Transport transport) {
            this.transport = transport;
            return this;
        }

        public Builder addHooks(Hooks hooks) {
            this.hooks.add(Objects.requireNonNull(hooks, "hooks"));
            return this;
        }

        public Pushizo build() {
            Settings settings = new Settings(
                    new ApiKeySecret(apiKey),
                    appId,
                    baseUrl,
                    timeout,
                    maxRetries,
                    autoIdempotencyKey,
                    userAgent,
                    hooks);
            return new Pushizo(new Caller(settings, transport == null ? new JdkHttpTransport() : transport, pacing));
        }
    }
}
