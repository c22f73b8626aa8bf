// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** Totals over a message's deliveries. An absent count is 0. */
public final class MessageCounts extends Model {
    /** For the SDK's own use. */
    public static final Shape<MessageCounts> SHAPE = new Shape<>(MessageCounts::new, shape -> shape
            .field("targeted", Decoder.LONG)
            .field("suppressed", Decoder.LONG)
            .field("sent", Decoder.LONG)
            .field("delivered", Decoder.LONG)
            .field("failed", Decoder.LONG)
            .field("errored", Decoder.LONG)
            .field("expired", Decoder.LONG)
            .field("opened", Decoder.LONG)
            .field("clicked", Decoder.LONG)
            .field("converted", Decoder.LONG)
            .field("bounced", Decoder.LONG)
            .field("complained", Decoder.LONG)
            .field("unsubscribed", Decoder.LONG)
            .field("sms_segments", Decoder.LONG));

    private MessageCounts(Fields fields) {
        super(fields);
    }

    /** Selected by the target. May be null. */
    public Long getTargeted() {
        return get("targeted");
    }

    /** Held back by a preference, a suppression or a cap. May be null. */
    public Long getSuppressed() {
        return get("suppressed");
    }

    /** Handed to a provider. May be null. */
    public Long getSent() {
        return get("sent");
    }

    /** Confirmed as delivered. May be null. */
    public Long getDelivered() {
        return get("delivered");
    }

    /** Refused by a provider. May be null. */
    public Long getFailed() {
        return get("failed");
    }

    /** Stopped by an error before a provider answered. May be null. */
    public Long getErrored() {
        return get("errored");
    }

    /** Not sent within {@code ttl}. May be null. */
    public Long getExpired() {
        return get("expired");
    }

    /** Opened by the recipient. May be null. */
    public Long getOpened() {
        return get("opened");
    }

    /** Clicked by the recipient. May be null. */
    public Long getClicked() {
        return get("clicked");
    }

    /** Followed by a conversion event. May be null. */
    public Long getConverted() {
        return get("converted");
    }

    /** Returned as undeliverable. May be null. */
    public Long getBounced() {
        return get("bounced");
    }

    /** Reported as spam. May be null. */
    public Long getComplained() {
        return get("complained");
    }

    /** Led the recipient to unsubscribe. May be null. */
    public Long getUnsubscribed() {
        return get("unsubscribed");
    }

    /** The SMS parts that were sent. May be null. */
    public Long getSmsSegments() {
        return get("sms_segments");
    }
}
