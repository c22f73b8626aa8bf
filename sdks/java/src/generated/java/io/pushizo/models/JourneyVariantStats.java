// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The results of one variant of a node's message. */
public final class JourneyVariantStats extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyVariantStats> SHAPE = new Shape<>(JourneyVariantStats::new, shape -> shape
            .field("variant_id", Decoder.STRING)
            .field("sent", Decoder.LONG)
            .field("opened", Decoder.LONG)
            .field("clicked", Decoder.LONG)
            .field("converted", Decoder.LONG)
            .field("winner", Decoder.BOOLEAN));

    private JourneyVariantStats(Fields fields) {
        super(fields);
    }

    public String getVariantId() {
        return get("variant_id");
    }

    public Long getSent() {
        return get("sent");
    }

    public Long getOpened() {
        return get("opened");
    }

    public Long getClicked() {
        return get("clicked");
    }

    public Long getConverted() {
        return get("converted");
    }

    /** Whether this variant won. */
    public Boolean getWinner() {
        return get("winner");
    }
}
