package io.pushizo.errors;

/** The thread was interrupted, and still has its interrupt flag. The request may have been sent. */
public final class CancelledException extends PushizoException {
    private static final long serialVersionUID = 1L;

    public CancelledException(Failure failure) {
        super(failure);
    }
}
