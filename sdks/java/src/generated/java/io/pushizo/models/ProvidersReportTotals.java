// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** Deliveries by whether a provider took them. */
public final class ProvidersReportTotals extends Model {
    /** For the SDK's own use. */
    public static final Shape<ProvidersReportTotals> SHAPE = new Shape<>(ProvidersReportTotals::new, shape -> shape
            .field("sent", Decoder.LONG)
            .field("failed", Decoder.LONG)
            .field("failure_rate", Decoder.DOUBLE));

    private ProvidersReportTotals(Fields fields) {
        super(fields);
    }

    /** Deliveries that a provider accepted. */
    public Long getSent() {
        return get("sent");
    }

    /** Deliveries that could not be sent. */
    public Long getFailed() {
        return get("failed");
    }

    /** {@code failed} over {@code sent} plus {@code failed}. Null when both are 0. May be null. */
    public Double getFailureRate() {
        return get("failure_rate");
    }
}
