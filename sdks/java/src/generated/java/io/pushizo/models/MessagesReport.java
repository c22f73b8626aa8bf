// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** Deliveries over a period. */
public final class MessagesReport extends Model {
    /** For the SDK's own use. */
    public static final Shape<MessagesReport> SHAPE = new Shape<>(MessagesReport::new, shape -> shape
            .field("from", Decoder.INSTANT)
            .field("to", Decoder.INSTANT)
            .field("totals", MessagesReportTotals.SHAPE)
            .field("previous", MessagesReportTotals.SHAPE)
            .field("group_by", Decoder.text(MessagesReportGrouping::of))
            .field("rows", Decoder.list(MessagesReportRow.SHAPE)));

    private MessagesReport(Fields fields) {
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

    /** The deliveries of a whole period. */
    public MessagesReportTotals getTotals() {
        return get("totals");
    }

    /** The totals of the equally long period just before. Null unless {@code compare} is true. May be null. */
    public MessagesReportTotals getPrevious() {
        return get("previous");
    }

    /** What a row of the messages report stands for. */
    public MessagesReportGrouping getGroupBy() {
        return get("group_by");
    }

    public List<MessagesReportRow> getRows() {
        return get("rows");
    }
}
