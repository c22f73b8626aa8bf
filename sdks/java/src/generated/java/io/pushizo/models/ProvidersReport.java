// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** Providers over a period. */
public final class ProvidersReport extends Model {
    /** For the SDK's own use. */
    public static final Shape<ProvidersReport> SHAPE = new Shape<>(ProvidersReport::new, shape -> shape
            .field("from", Decoder.INSTANT)
            .field("to", Decoder.INSTANT)
            .field("totals", ProvidersReportTotals.SHAPE)
            .field("previous", ProvidersReportTotals.SHAPE)
            .field("rows", Decoder.list(ProvidersReportRow.SHAPE)));

    private ProvidersReport(Fields fields) {
        super(fields);
    }

    /** The start of the period. */
    public Instant getFrom() {
        return get("from");
    }

    /** The end of the period. */
    public Instant getTo() {
        return get("to");
    }

    /** Deliveries by whether a provider took them. */
    public ProvidersReportTotals getTotals() {
        return get("totals");
    }

    /** The totals of the equally long period just before. Null unless {@code compare} is true. May be null. */
    public ProvidersReportTotals getPrevious() {
        return get("previous");
    }

    public List<ProvidersReportRow> getRows() {
        return get("rows");
    }
}
