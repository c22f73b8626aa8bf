package io.pushizo.internal;

/** After a 429, pauses for the hint, resumes at half the rate that was getting through, and then speeds up. */
final class Brake {
    private static final double LEAST_MEASURED_RATE = 10;
    private static final double SLOWEST_RATE = 0.5;
    private static final double DOUBLING_SECONDS = 4;
    private static final double CATCH_UP_SECONDS = 0.02;
    private static final double NEVER = Double.NEGATIVE_INFINITY;

    private double rate = Double.POSITIVE_INFINITY;
    private double appliedAt = NEVER;
    private double resumesAt = NEVER;
    private double nextAt = NEVER;
    private double acceptedAt = NEVER;
    /** Fades by 1/e each second, which makes it the recent rate. */
    private double accepted;

    double delay(double now) {
        return nextAt - now;
    }

    void take(double now) {
        if (Double.isFinite(rate)) {
            nextAt = Math.max(nextAt, now - CATCH_UP_SECONDS) + 1 / allowedRate(now);
        }
    }

    void accept(double now) {
        accepted = acceptedRate(now) + 1;
        acceptedAt = now;
    }

    void reject(double pause, double startedAt, double now) {
        // Requests that were already on the wire at the last cut tell nothing new about the rate.
        if (startedAt > appliedAt) {
            double measured = Math.max(acceptedRate(now), LEAST_MEASURED_RATE);
            rate = Math.max(Math.min(allowedRate(now), measured) / 2, SLOWEST_RATE);
            appliedAt = now;
        }
        resumesAt = Math.max(resumesAt, now + pause);
        nextAt = Math.max(nextAt, resumesAt);
    }

    private double allowedRate(double now) {
        return rate * Math.pow(2, Math.max(0, now - resumesAt) / DOUBLING_SECONDS);
    }

    private double acceptedRate(double now) {
        return accepted * Math.exp(acceptedAt - now);
    }
}
