// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The deliveries of a whole period. */
public final class MessagesReportTotals extends Model {
    /** For the SDK's own use. */
    public static final Shape<MessagesReportTotals> SHAPE = new Shape<>(MessagesReportTotals::new, shape -> shape
            .field("sent", Decoder.LONG)
            .field("delivered", Decoder.LONG)
            .field("failed", Decoder.LONG)
            .field("opened", Decoder.LONG)
            .field("clicked", Decoder.LONG)
            .field("converted", Decoder.LONG)
            .field("delivery_rate", Decoder.DOUBLE)
            .field("open_rate", Decoder.DOUBLE)
            .field("click_rate", Decoder.DOUBLE));

    private MessagesReportTotals(Fields fields) {
        super(fields);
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

    /** Deliveries with a click. */
    public Long getClicked() {
        return get("clicked");
    }

    /** Deliveries that led to a conversion. */
    public Long getConverted() {
        return get("converted");
    }

    /** {@code delivered} over {@code sent}. Null when nothing was sent. May be null. */
    public Double getDeliveryRate() {
        return get("delivery_rate");
    }

    /** {@code opened} over {@code sent}. Null when nothing was sent. May be null. */
    public Double getOpenRate() {
        return get("open_rate");
    }

    /** {@code clicked} over {@code sent}. Null when nothing was sent. May be null. */
    public Double getClickRate() {
        return get("click_rate");
    }
}
