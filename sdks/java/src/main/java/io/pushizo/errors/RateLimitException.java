package io.pushizo.errors;

/** 429, for too many requests. */
public final class RateLimitException extends PushizoException {
    private static final long serialVersionUID = 1L;

    public RateLimitException(Failure failure) {
        super(failure);
    }
}
