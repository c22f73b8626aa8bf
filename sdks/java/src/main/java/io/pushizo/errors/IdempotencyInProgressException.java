package io.pushizo.errors;

/** The first request with this key is still running. Resume with the same key. */
public final class IdempotencyInProgressException extends PushizoException {
    private static final long serialVersionUID = 1L;

    public IdempotencyInProgressException(Failure failure) {
        super(failure);
    }
}
