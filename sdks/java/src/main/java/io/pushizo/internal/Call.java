package io.pushizo.internal;

import io.pushizo.Hooks;
import io.pushizo.Transport;

/**
 * A prepared call.
 *
 * @param key its idempotency key, if the operation honours one
 */
record Call(Operation operation, Transport.Request request, String key, int maxRetries) {
    /** Whether it may be sent again when the server may have acted on it. */
    boolean repeatable() {
        return key != null || operation.is(Operation.Trait.SAFE_TO_REPEAT);
    }

    Hooks.Attempt attempt(int number) {
        return new Hooks.Attempt(operation.id, request.method(), request.uri(), number, key);
    }
}
