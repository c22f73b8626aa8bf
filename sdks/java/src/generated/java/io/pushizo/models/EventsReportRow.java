// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The events of one day or name. */
public final class EventsReportRow extends Model {
    /** For the SDK's own use. */
    public static final Shape<EventsReportRow> SHAPE = new Shape<>(EventsReportRow::new, shape -> shape
            .field("count", Decoder.LONG)
            .field("users", Decoder.LONG)
            .field("key", Decoder.STRING));

    private EventsReportRow(Fields fields) {
        super(fields);
    }

    public Long getCount() {
        return get("count");
    }

    /** The distinct users behind the events. */
    public Long getUsers() {
        return get("users");
    }

    /** The date or the name of the event. */
    public String getKey() {
        return get("key");
    }
}
