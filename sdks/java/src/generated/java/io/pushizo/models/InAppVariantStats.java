// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The results of one variant. */
public final class InAppVariantStats extends Model {
    /** For the SDK's own use. */
    public static final Shape<InAppVariantStats> SHAPE = new Shape<>(InAppVariantStats::new, shape -> shape
            .field("variant_id", Decoder.STRING)
            .field("impressions", Decoder.LONG)
            .field("clicks", Decoder.LONG)
            .field("ctr", Decoder.DOUBLE));

    private InAppVariantStats(Fields fields) {
        super(fields);
    }

    public String getVariantId() {
        return get("variant_id");
    }

    /** Times shown. */
    public Long getImpressions() {
        return get("impressions");
    }

    /** Times clicked. */
    public Long getClicks() {
        return get("clicks");
    }

    /** Clicks divided by impressions, or 0 with no impressions. */
    public Double getCtr() {
        return get("ctr");
    }
}
