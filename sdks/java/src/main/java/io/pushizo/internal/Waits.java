package io.pushizo.internal;

import io.pushizo.Response;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Optional;
import java.util.regex.Pattern;

/** How long to wait before the next attempt. */
final class Waits {
    private static final double FIRST_BACKOFF_SECONDS = 0.25;
    private static final double LONGEST_BACKOFF_SECONDS = 8;
    private static final Duration LONGEST_HINT = Duration.ofSeconds(60);
    private static final Pattern SECONDS = Pattern.compile("\\d+(\\.\\d+)?");

    private Waits() {}

    /** What the server asks for, or null. */
    static Duration hint(Response response, Instant now) {
        Optional<String> retryAfter = response.headers().firstValue("retry-after");
        // On other answers than a 429, the reset time says when the bucket is full, which is no reason to wait.
        Optional<String> reset =
                response.headers().firstValue("x-ratelimit-reset").filter(any -> response.status() == 429);
        return retryAfter
                .flatMap(Waits::seconds)
                .or(() -> retryAfter.flatMap(date -> until(date, now)))
                .or(() -> reset.flatMap(Waits::seconds))
                .orElse(null);
    }

    static boolean tooLong(Duration hint) {
        return hint != null && hint.compareTo(LONGEST_HINT) > 0;
    }

    /** The hint, which may be null, plus a backoff. {@code chance} is from 0 to 1. */
    static Duration beforeRetry(int attempt, Duration hint, double chance) {
        double longest = Math.min(LONGEST_BACKOFF_SECONDS, FIRST_BACKOFF_SECONDS * Math.pow(2, attempt - 1));
        return ofSeconds(longest * (1 + chance) / 2).plus(hint == null ? Duration.ZERO : hint);
    }

    private static Duration ofSeconds(double seconds) {
        return Duration.ofNanos(Math.round(seconds * 1e9));
    }

    private static Optional<Duration> seconds(String text) {
        return SECONDS.matcher(text).matches() ? Optional.of(ofSeconds(Double.parseDouble(text))) : Optional.empty();
    }

    private static Optional<Duration> until(String date, Instant now) {
        try {
            Instant then = DateTimeFormatter.RFC_1123_DATE_TIME.parse(date, Instant::from);
            return Optional.of(then.isAfter(now) ? Duration.between(now, then) : Duration.ZERO);
        } catch (DateTimeException unreadable) {
            return Optional.empty();
        }
    }
}
