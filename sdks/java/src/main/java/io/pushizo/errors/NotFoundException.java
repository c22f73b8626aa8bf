package io.pushizo.errors;

/** 404. */
public final class NotFoundException extends PushizoException {
    private static final long serialVersionUID = 1L;

    public NotFoundException(Failure failure) {
        super(failure);
    }
}
