// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** Opens and clicks over a period. */
public final class EngagementReport extends Model {
    /** For the SDK's own use. */
    public static final Shape<EngagementReport> SHAPE = new Shape<>(EngagementReport::new, shape -> shape
            .field("from", Decoder.INSTANT)
            .field("to", Decoder.INSTANT)
            .field("totals", EngagementReportTotals.SHAPE)
            .field("previous", EngagementReportTotals.SHAPE)
            .field("timezone", Decoder.STRING)
            .field("cells", Decoder.list(EngagementReportCell.SHAPE))
            .field("rows", Decoder.list(EngagementReportRow.SHAPE)));

    private EngagementReport(Fields fields) {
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

    /** A count of opens and clicks. */
    public EngagementReportTotals getTotals() {
        return get("totals");
    }

    /** The totals of the equally long period just before. Null unless {@code compare} is true. May be null. */
    public EngagementReportTotals getPrevious() {
        return get("previous");
    }

    /** The app's time zone, in which days and hours are counted. */
    public String getTimezone() {
        return get("timezone");
    }

    /** A heat map of weekdays by hours. */
    public List<EngagementReportCell> getCells() {
        return get("cells");
    }

    public List<EngagementReportRow> getRows() {
        return get("rows");
    }
}
