package io.pushizo.errors;

/** 429, for a quota of the plan that is spent. Waiting does not help. */
public final class QuotaExceededException extends PushizoException {
    private static final long serialVersionUID = 1L;

    public QuotaExceededException(Failure failure) {
        super(failure);
    }
}
