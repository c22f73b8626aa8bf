package io.pushizo.errors;

/** A webhook was refused. */
public final class WebhookSignatureException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Why. */
    public enum Reason {
        MISSING_HEADER,
        MALFORMED_HEADER,
        TIMESTAMP_OUT_OF_TOLERANCE,
        SIGNATURE_MISMATCH,
        MALFORMED_BODY
    }

    private final Reason reason;

    public WebhookSignatureException(Reason reason) {
        super("The webhook was refused: " + reason + ".");
        this.reason = reason;
    }

    public Reason getReason() {
        return reason;
    }
}
