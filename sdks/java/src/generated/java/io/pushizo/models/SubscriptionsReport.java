// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** Subscriptions over a period. */
public final class SubscriptionsReport extends Model {
    /** For the SDK's own use. */
    public static final Shape<SubscriptionsReport> SHAPE = new Shape<>(SubscriptionsReport::new, shape -> shape
            .field("from", Decoder.INSTANT)
            .field("to", Decoder.INSTANT)
            .field("totals", SubscriptionsReportTotals.SHAPE)
            .field("previous", SubscriptionsReportTotals.SHAPE)
            .field("rows", Decoder.list(SubscriptionsReportRow.SHAPE))
            .field("by_channel", Decoder.list(SubscriptionsReportChannel.SHAPE)));

    private SubscriptionsReport(Fields fields) {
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

    /** The subscriptions gained and lost in a whole period. */
    public SubscriptionsReportTotals getTotals() {
        return get("totals");
    }

    /** The totals of the equally long period just before. Null unless {@code compare} is true. May be null. */
    public SubscriptionsReportTotals getPrevious() {
        return get("previous");
    }

    public List<SubscriptionsReportRow> getRows() {
        return get("rows");
    }

    public List<SubscriptionsReportChannel> getByChannel() {
        return get("by_channel");
    }
}
