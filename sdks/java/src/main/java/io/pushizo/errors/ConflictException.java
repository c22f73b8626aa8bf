package io.pushizo.errors;

/** 409. */
public final class ConflictException extends PushizoException {
    private static final long serialVersionUID = 1L;

    public ConflictException(Failure failure) {
        super(failure);
    }
}
