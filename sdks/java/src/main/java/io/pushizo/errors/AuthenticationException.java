package io.pushizo.errors;

/** 401. */
public final class AuthenticationException extends PushizoException {
    private static final long serialVersionUID = 1L;

    public AuthenticationException(Failure failure) {
        super(failure);
    }
}
