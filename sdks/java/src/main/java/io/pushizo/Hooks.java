package io.pushizo;

import io.pushizo.errors.PushizoException;
import java.net.URI;
import java.time.Duration;

/**
 * Watches each attempt, on the calling thread. An exception in a hook is logged to {@code io.pushizo}, and does not
 * change the call.
 */
public interface Hooks {
    default void onRequest(Attempt attempt) {}

    default void onResponse(Attempt attempt, Response response) {}

    /** The attempt failed, and the next one follows after {@code delay}. */
    default void onRetry(Attempt attempt, PushizoException error, Duration delay) {}

    /**
     * One try of a call.
     *
     * @param operation such as {@code notifications.create}
     * @param number 1 for the first try
     * @param idempotencyKey null if there is none
     */
    record Attempt(String operation, String method, URI uri, int number, String idempotencyKey) {}
}
