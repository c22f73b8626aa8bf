package io.pushizo.errors;

/** A 2xx whose body cannot be read, such as a proxy's page. */
public final class InvalidResponseException extends PushizoException {
    private static final long serialVersionUID = 1L;

    public InvalidResponseException(Failure failure) {
        super(failure);
    }
}
