// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The opens and clicks of one day. */
public final class EngagementReportRow extends Model {
    /** For the SDK's own use. */
    public static final Shape<EngagementReportRow> SHAPE = new Shape<>(EngagementReportRow::new, shape -> shape
            .field("opened", Decoder.LONG)
            .field("clicked", Decoder.LONG)
            .field("date", Decoder.STRING));

    private EngagementReportRow(Fields fields) {
        super(fields);
    }

    /** Deliveries that were opened. */
    public Long getOpened() {
        return get("opened");
    }

    /** Deliveries with a click. */
    public Long getClicked() {
        return get("clicked");
    }

    public String getDate() {
        return get("date");
    }
}
