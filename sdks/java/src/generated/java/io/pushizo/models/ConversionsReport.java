// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** Conversions over a period. */
public final class ConversionsReport extends Model {
    /** For the SDK's own use. */
    public static final Shape<ConversionsReport> SHAPE = new Shape<>(ConversionsReport::new, shape -> shape
            .field("from", Decoder.INSTANT)
            .field("to", Decoder.INSTANT)
            .field("totals", ConversionsReportTotals.SHAPE)
            .field("previous", ConversionsReportTotals.SHAPE)
            .field("by_campaign", Decoder.list(ConversionsReportCampaign.SHAPE))
            .field("rows", Decoder.list(ConversionsReportRow.SHAPE)));

    private ConversionsReport(Fields fields) {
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

    /** Conversions by how a message led to them. */
    public ConversionsReportTotals getTotals() {
        return get("totals");
    }

    /** The totals of the equally long period just before. Null unless {@code compare} is true. May be null. */
    public ConversionsReportTotals getPrevious() {
        return get("previous");
    }

    public List<ConversionsReportCampaign> getByCampaign() {
        return get("by_campaign");
    }

    public List<ConversionsReportRow> getRows() {
        return get("rows");
    }
}
