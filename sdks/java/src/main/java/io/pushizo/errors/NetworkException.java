package io.pushizo.errors;

/** No whole answer arrived. */
public class NetworkException extends PushizoException {
    private static final long serialVersionUID = 1L;

    public NetworkException(Failure failure) {
        super(failure);
    }
}
