package io.pushizo.internal;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;

/** Sorts calls into lanes, which share a bounded number of connections. */
final class Pacer {
    private static final int MAX_CONNECTIONS = 64;

    private final Semaphore connections = new Semaphore(MAX_CONNECTIONS, true);
    private final Map<String, Lane> narrow = new ConcurrentHashMap<>();
    private final Lane usual;
    private final boolean enabled;

    Pacer(boolean enabled) {
        this.enabled = enabled;
        this.usual = new Lane(1, enabled, connections);
    }

    /** An operation with a limit of its own has a lane of its own, so that it never holds up the others. */
    Lane lane(Operation operation) {
        return operation.limitSeconds == 0
                ? usual
                : narrow.computeIfAbsent(operation.id, id -> new Lane(operation.limitSeconds, enabled, connections));
    }
}
