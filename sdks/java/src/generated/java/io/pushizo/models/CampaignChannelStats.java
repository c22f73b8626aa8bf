// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** A campaign's counts on one channel. */
public final class CampaignChannelStats extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignChannelStats> SHAPE = new Shape<>(CampaignChannelStats::new, shape -> shape
            .field("channel", Decoder.text(Channel::of))
            .field("targeted", Decoder.LONG)
            .field("sent", Decoder.LONG)
            .field("failed", Decoder.LONG)
            .field("opened", Decoder.LONG)
            .field("clicked", Decoder.LONG));

    private CampaignChannelStats(Fields fields) {
        super(fields);
    }

    /** A way to reach a user. */
    public Channel getChannel() {
        return get("channel");
    }

    /** Subscriptions selected. */
    public Long getTargeted() {
        return get("targeted");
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
