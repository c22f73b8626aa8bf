package io.pushizo;

import java.time.Duration;

/**
 * The state of the server's token bucket.
 *
 * @param reset the time until it is full or, on a 429, until a retry can pass
 */
public record RateLimit(long limit, long remaining, Duration reset) {}
