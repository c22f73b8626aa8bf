package io.pushizo.internal;

import io.pushizo.Response;
import io.pushizo.errors.PushizoException;
import io.pushizo.errors.RateLimitException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** The calls that draw on one of the server's buckets. They leave in order, with retries at the front. */
final class Lane {
    /** The most requests on the wire before the first answer tells the limit. */
    private static final int COLD_START_REQUESTS = 8;

    private final Lock newcomers = new ReentrantLock(true);
    private final Lock front = new ReentrantLock(true);
    private final Lock state = new ReentrantLock();
    private final Condition answered = state.newCondition();
    private final Semaphore connections;
    private final boolean enabled;
    private final Bucket bucket;
    private final Brake brake = new Brake();
    private final long origin = System.nanoTime();
    private int inFlight;
    private boolean cold;

    Lane(int refillSeconds, boolean enabled, Semaphore connections) {
        this.bucket = new Bucket(refillSeconds);
        this.enabled = enabled;
        this.cold = enabled;
        this.connections = connections;
    }

    /** Waits until a request may leave, and returns that time, to be given to {@link #leave}. */
    double enter(boolean retry) throws InterruptedException {
        if (retry) {
            return waitAtFront();
        }
        newcomers.lockInterruptibly();
        try {
            return waitAtFront();
        } finally {
            newcomers.unlock();
        }
    }

    private double waitAtFront() throws InterruptedException {
        front.lockInterruptibly();
        try {
            // The connection comes first, because an answer that arrives while waiting for one may apply the brake.
            while (true) {
                connections.acquire();
                state.lock();
                try {
                    double now = now();
                    double delay = delay(now);
                    if (delay <= 1e-6) {
                        inFlight++;
                        bucket.take(now);
                        brake.take(now);
                        return now;
                    }
                    connections.release();
                    answered.awaitNanos((long) (delay * 1e9));
                } finally {
                    state.unlock();
                }
            }
        } finally {
            front.unlock();
        }
    }

    /** {@code response} is null if there was none, and {@code refusal} if it was a success. */
    void leave(double startedAt, Response response, PushizoException refusal) {
        state.lock();
        try {
            inFlight--;
            if (enabled && response != null) {
                learn(startedAt, response, refusal, now());
            }
            answered.signal();
        } finally {
            state.unlock();
            connections.release();
        }
    }

    private void learn(double startedAt, Response response, PushizoException refusal, double now) {
        cold = false;
        response.rateLimit().filter(told -> told.limit() > 0).ifPresent(told -> bucket.correct(told, inFlight, now));
        if (refusal instanceof RateLimitException && !Waits.tooLong(refusal.getRetryAfter())) {
            Duration pause = Objects.requireNonNullElse(refusal.getRetryAfter(), Duration.ZERO);
            brake.reject(pause.toNanos() / 1e9, startedAt, now);
            bucket.markShared(now);
        } else {
            brake.accept(now);
        }
    }

    private double delay(double now) {
        return cold && inFlight >= COLD_START_REQUESTS
                ? Double.POSITIVE_INFINITY
                : Math.max(bucket.delay(now), brake.delay(now));
    }

    private double now() {
        return (System.nanoTime() - origin) / 1e9;
    }
}
