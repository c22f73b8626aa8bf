// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The usage of one UTC day. */
public final class DailyUsage extends Model {
    /** For the SDK's own use. */
    public static final Shape<DailyUsage> SHAPE = new Shape<>(DailyUsage::new, shape -> shape
            .field("date", Decoder.STRING)
            .field("messages_sent", Decoder.LONG)
            .field("api_requests", Decoder.LONG)
            .field("events_ingested", Decoder.LONG));

    private DailyUsage(Fields fields) {
        super(fields);
    }

    public String getDate() {
        return get("date");
    }

    public Long getMessagesSent() {
        return get("messages_sent");
    }

    public Long getApiRequests() {
        return get("api_requests");
    }

    public Long getEventsIngested() {
        return get("events_ingested");
    }
}
