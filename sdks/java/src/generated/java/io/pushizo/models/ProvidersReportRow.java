// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** The work of one provider on one channel. */
public final class ProvidersReportRow extends Model {
    /** For the SDK's own use. */
    public static final Shape<ProvidersReportRow> SHAPE = new Shape<>(ProvidersReportRow::new, shape -> shape
            .field("sent", Decoder.LONG)
            .field("failed", Decoder.LONG)
            .field("failure_rate", Decoder.DOUBLE)
            .field("channel", Decoder.text(Channel::of))
            .field("provider", Decoder.STRING)
            .field("latency_p50_ms", Decoder.DOUBLE)
            .field("latency_p95_ms", Decoder.DOUBLE)
            .field("errors", Decoder.list(ErrorCount.SHAPE)));

    private ProvidersReportRow(Fields fields) {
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

    /** A way to reach a user. */
    public Channel getChannel() {
        return get("channel");
    }

    /** Null for deliveries that reached no provider. May be null. */
    public String getProvider() {
        return get("provider");
    }

    /** The median time to send. May be null. */
    public Double getLatencyP50Ms() {
        return get("latency_p50_ms");
    }

    /** The time within which 95% were sent. May be null. */
    public Double getLatencyP95Ms() {
        return get("latency_p95_ms");
    }

    public List<ErrorCount> getErrors() {
        return get("errors");
    }
}
