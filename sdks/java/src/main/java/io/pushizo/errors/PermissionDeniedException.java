package io.pushizo.errors;

/** 403. */
public final class PermissionDeniedException extends PushizoException {
    private static final long serialVersionUID = 1L;

    public PermissionDeniedException(Failure failure) {
        super(failure);
    }
}
