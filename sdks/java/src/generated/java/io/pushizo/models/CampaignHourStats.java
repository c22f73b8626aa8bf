// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** A campaign's counts in one hour. */
public final class CampaignHourStats extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignHourStats> SHAPE = new Shape<>(CampaignHourStats::new, shape -> shape
            .field("hour", Decoder.INSTANT)
            .field("sent", Decoder.LONG)
            .field("failed", Decoder.LONG)
            .field("opened", Decoder.LONG)
            .field("clicked", Decoder.LONG));

    private CampaignHourStats(Fields fields) {
        super(fields);
    }

    /** The start of the hour. */
    public Instant getHour() {
        return get("hour");
    }

    /** Deliveries that a provider accepted. */
    public Long getSent() {
        return get("sent");
    }

    /** Deliveries that failed. */
    public Long getFailed() {
        return get("failed");
    }

    /** Deliveries opened. */
    public Long getOpened() {
        return get("opened");
    }

    /** Deliveries clicked. */
    public Long getClicked() {
        return get("clicked");
    }
}
