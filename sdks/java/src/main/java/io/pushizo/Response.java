package io.pushizo;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.pushizo.internal.Decoder;
import io.pushizo.internal.Json;
import java.net.http.HttpHeaders;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;

/** A whole HTTP answer. */
public final class Response {
    private final int status;
    private final HttpHeaders headers;
    private final byte[] body;

    /** For a {@link Transport}, which must not change {@code body} afterwards. */
    public Response(int status, HttpHeaders headers, byte[] body) {
        this.status = status;
        this.headers = Objects.requireNonNull(headers, "headers");
        this.body = Objects.requireNonNull(body, "body");
    }

    public int status() {
        return status;
    }

    public HttpHeaders headers() {
        return headers;
    }

    public String text() {
        return new String(body, UTF_8);
    }

    /**
     * The body as maps, lists, strings, numbers and booleans. An empty body is an empty map.
     *
     * @throws java.io.UncheckedIOException if it is not JSON
     */
    public Object json() {
        return decode(Decoder.OBJECT);
    }

    /** For the SDK's own use. */
    public <T> T decode(Decoder<T> decoder) {
        return Json.read(body.length == 0 ? new byte[] {'{', '}'} : body, decoder);
    }

    public Optional<String> requestId() {
        return headers.firstValue("x-request-id");
    }

    /** Whether this is the stored answer to an earlier request with the same idempotency key. */
    public boolean replayed() {
        return headers.firstValue("idempotent-replayed").filter("true"::equals).isPresent();
    }

    public Optional<RateLimit> rateLimit() {
        long limit = count("x-ratelimit-limit");
        long remaining = count("x-ratelimit-remaining");
        long reset = count("x-ratelimit-reset");
        return limit < 0 || remaining < 0 || reset < 0
                ? Optional.empty()
                : Optional.of(new RateLimit(limit, remaining, Duration.ofSeconds(reset)));
    }

    private long count(String header) {
        try {
            return headers.firstValueAsLong(header).orElse(-1);
        } catch (NumberFormatException unreadable) {
            return -1;
        }
    }

    @Override
    public String toString() {
        return "Response[status=" + status + ", requestId=" + requestId().orElse(null) + "]";
    }
}
