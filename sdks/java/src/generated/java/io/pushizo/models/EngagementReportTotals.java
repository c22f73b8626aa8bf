// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** A count of opens and clicks. */
public final class EngagementReportTotals extends Model {
    /** For the SDK's own use. */
    public static final Shape<EngagementReportTotals> SHAPE = new Shape<>(EngagementReportTotals::new, shape -> shape
            .field("opened", Decoder.LONG)
            .field("clicked", Decoder.LONG));

    private EngagementReportTotals(Fields fields) {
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
}
