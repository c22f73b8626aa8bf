package io.pushizo.errors;

/** An attempt ran out of time. */
public final class RequestTimeoutException extends NetworkException {
    private static final long serialVersionUID = 1L;

    public RequestTimeoutException(Failure failure) {
        super(failure);
    }
}
