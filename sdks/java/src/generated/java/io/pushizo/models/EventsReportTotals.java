// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** A count of events. */
public final class EventsReportTotals extends Model {
    /** For the SDK's own use. */
    public static final Shape<EventsReportTotals> SHAPE = new Shape<>(EventsReportTotals::new, shape -> shape
            .field("count", Decoder.LONG)
            .field("users", Decoder.LONG));

    private EventsReportTotals(Fields fields) {
        super(fields);
    }

    public Long getCount() {
        return get("count");
    }

    /** The distinct users behind the events. */
    public Long getUsers() {
        return get("users");
    }
}
