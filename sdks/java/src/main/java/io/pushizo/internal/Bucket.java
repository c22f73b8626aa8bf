package io.pushizo.internal;

import io.pushizo.RateLimit;

/** The client's copy of a token bucket on the server. Times are seconds on a steady clock. */
final class Bucket {
    /** The refill of this much time is left unspent, to absorb jitter. */
    private static final double RESERVE = 0.1;
    /** A 429 shows that others spend too. A deeper reserve lets each see the level fall before it is empty. */
    private static final double SHARED_RESERVE = 0.7;

    private static final double SHARED_FOR = 60;

    private final double refillSeconds;
    private long limit;
    private double tokens;
    private double updatedAt;
    private double sharedUntil = Double.NEGATIVE_INFINITY;

    Bucket(double refillSeconds) {
        this.refillSeconds = refillSeconds;
    }

    double delay(double now) {
        if (limit == 0) {
            return 0;
        }
        double rate = limit / refillSeconds;
        double reserve = now < sharedUntil ? SHARED_RESERVE : RESERVE;
        return (1 + Math.floor(rate * reserve) - tokensAt(now)) / rate;
    }

    void take(double now) {
        tokens = tokensAt(now) - 1;
        updatedAt = now;
    }

    void correct(RateLimit told, int inFlight, double now) {
        // A known bucket is only ever lowered: fewer tokens than the copy has means that someone else is spending too.
        tokens = told.limit() == limit ? Math.min(tokensAt(now), told.remaining()) : told.remaining() - inFlight;
        limit = told.limit();
        updatedAt = now;
    }

    void markShared(double now) {
        sharedUntil = now + SHARED_FOR;
    }

    private double tokensAt(double now) {
        return Math.min(limit, tokens + (now - updatedAt) * limit / refillSeconds);
    }
}
