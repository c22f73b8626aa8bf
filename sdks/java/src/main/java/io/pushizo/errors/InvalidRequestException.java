package io.pushizo.errors;

/** 400 or 422. */
public final class InvalidRequestException extends PushizoException {
    private static final long serialVersionUID = 1L;

    public InvalidRequestException(Failure failure) {
        super(failure);
    }
}
