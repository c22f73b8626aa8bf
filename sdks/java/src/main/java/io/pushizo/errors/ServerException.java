package io.pushizo.errors;

/** 5xx. */
public final class ServerException extends PushizoException {
    private static final long serialVersionUID = 1L;

    public ServerException(Failure failure) {
        super(failure);
    }
}
