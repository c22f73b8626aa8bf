// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The events of one day. */
public final class EventDailyCount extends Model {
    /** For the SDK's own use. */
    public static final Shape<EventDailyCount> SHAPE = new Shape<>(EventDailyCount::new, shape -> shape
            .field("date", Decoder.STRING)
            .field("count", Decoder.LONG)
            .field("users", Decoder.LONG));

    private EventDailyCount(Fields fields) {
        super(fields);
    }

    public String getDate() {
        return get("date");
    }

    /** The number of events. */
    public Long getCount() {
        return get("count");
    }

    /** The distinct users behind them. */
    public Long getUsers() {
        return get("users");
    }
}
