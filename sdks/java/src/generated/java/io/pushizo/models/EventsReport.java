// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** Events over a period. */
public final class EventsReport extends Model {
    /** For the SDK's own use. */
    public static final Shape<EventsReport> SHAPE = new Shape<>(EventsReport::new, shape -> shape
            .field("from", Decoder.INSTANT)
            .field("to", Decoder.INSTANT)
            .field("totals", EventsReportTotals.SHAPE)
            .field("previous", EventsReportTotals.SHAPE)
            .field("group_by", Decoder.text(EventsReportGrouping::of))
            .field("name", Decoder.STRING)
            .field("rows", Decoder.list(EventsReportRow.SHAPE)));

    private EventsReport(Fields fields) {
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

    /** A count of events. */
    public EventsReportTotals getTotals() {
        return get("totals");
    }

    /** The totals of the equally long period just before. Null unless {@code compare} is true. May be null. */
    public EventsReportTotals getPrevious() {
        return get("previous");
    }

    /** What a row of the events report stands for. */
    public EventsReportGrouping getGroupBy() {
        return get("group_by");
    }

    /** The event that was asked for. Null means all. May be null. */
    public String getName() {
        return get("name");
    }

    public List<EventsReportRow> getRows() {
        return get("rows");
    }
}
