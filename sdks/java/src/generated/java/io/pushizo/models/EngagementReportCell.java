// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The opens and clicks in one hour of the week. */
public final class EngagementReportCell extends Model {
    /** For the SDK's own use. */
    public static final Shape<EngagementReportCell> SHAPE = new Shape<>(EngagementReportCell::new, shape -> shape
            .field("opened", Decoder.LONG)
            .field("clicked", Decoder.LONG)
            .field("weekday", Decoder.INTEGER)
            .field("hour", Decoder.INTEGER));

    private EngagementReportCell(Fields fields) {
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

    /** From 0, Sunday, to 6, Saturday. */
    public Integer getWeekday() {
        return get("weekday");
    }

    /** From 0 to 23. */
    public Integer getHour() {
        return get("hour");
    }
}
