// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** Totals over all of a campaign's runs. An absent count is 0. */
public final class CampaignCounts extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignCounts> SHAPE = new Shape<>(CampaignCounts::new, shape -> shape
            .field("runs", Decoder.LONG)
            .field("targeted", Decoder.LONG)
            .field("suppressed", Decoder.LONG)
            .field("sent", Decoder.LONG)
            .field("delivered", Decoder.LONG)
            .field("failed", Decoder.LONG)
            .field("opened", Decoder.LONG)
            .field("clicked", Decoder.LONG)
            .field("converted", Decoder.LONG)
            .field("bounced", Decoder.LONG)
            .field("complained", Decoder.LONG)
            .field("unsubscribed", Decoder.LONG)
            .field("sms_segments", Decoder.LONG));

    private CampaignCounts(Fields fields) {
        super(fields);
    }

    /** Runs started. May be null. */
    public Long getRuns() {
        return get("runs");
    }

    /** Subscriptions selected. May be null. */
    public Long getTargeted() {
        return get("targeted");
    }

    /** Deliveries held back, such as by an opt-out. May be null. */
    public Long getSuppressed() {
        return get("suppressed");
    }

    /** Deliveries that a provider accepted. May be null. */
    public Long getSent() {
        return get("sent");
    }

    /** Deliveries confirmed as received. May be null. */
    public Long getDelivered() {
        return get("delivered");
    }

    /** Deliveries that failed. May be null. */
    public Long getFailed() {
        return get("failed");
    }

    /** Deliveries opened. May be null. */
    public Long getOpened() {
        return get("opened");
    }

    /** Deliveries clicked. May be null. */
    public Long getClicked() {
        return get("clicked");
    }

    /** Deliveries that led to an outcome. May be null. */
    public Long getConverted() {
        return get("converted");
    }

    /** Deliveries that bounced. May be null. */
    public Long getBounced() {
        return get("bounced");
    }

    /** Deliveries reported as spam. May be null. */
    public Long getComplained() {
        return get("complained");
    }

    /** Deliveries that led to an opt-out. May be null. */
    public Long getUnsubscribed() {
        return get("unsubscribed");
    }

    /** SMS parts sent. May be null. */
    public Long getSmsSegments() {
        return get("sms_segments");
    }
}
