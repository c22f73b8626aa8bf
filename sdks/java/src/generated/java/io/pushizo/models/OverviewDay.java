// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The deliveries of one day. */
public final class OverviewDay extends Model {
    /** For the SDK's own use. */
    public static final Shape<OverviewDay> SHAPE = new Shape<>(OverviewDay::new, shape -> shape
            .field("date", Decoder.STRING)
            .field("sent", Decoder.LONG)
            .field("delivered", Decoder.LONG)
            .field("failed", Decoder.LONG)
            .field("opened", Decoder.LONG));

    private OverviewDay(Fields fields) {
        super(fields);
    }

    public String getDate() {
        return get("date");
    }

    /** Deliveries that a provider accepted. */
    public Long getSent() {
        return get("sent");
    }

    /** Deliveries known to have arrived. */
    public Long getDelivered() {
        return get("delivered");
    }

    /** Deliveries that could not be sent. */
    public Long getFailed() {
        return get("failed");
    }

    /** Deliveries that were opened. */
    public Long getOpened() {
        return get("opened");
    }
}
