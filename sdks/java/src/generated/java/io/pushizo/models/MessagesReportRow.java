// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The deliveries of one day, channel or campaign. */
public final class MessagesReportRow extends Model {
    /** For the SDK's own use. */
    public static final Shape<MessagesReportRow> SHAPE = new Shape<>(MessagesReportRow::new, shape -> shape
            .field("sent", Decoder.LONG)
            .field("delivered", Decoder.LONG)
            .field("failed", Decoder.LONG)
            .field("opened", Decoder.LONG)
            .field("clicked", Decoder.LONG)
            .field("converted", Decoder.LONG)
            .field("key", Decoder.STRING)
            .field("label", Decoder.STRING));

    private MessagesReportRow(Fields fields) {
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

    /** The date, the channel or the id of the campaign. */
    public String getKey() {
        return get("key");
    }

    /** A name for the row to show to people. */
    public String getLabel() {
        return get("label");
    }
}
