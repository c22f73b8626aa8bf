// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The results of an in-app message. */
public final class InAppStats extends Model {
    /** For the SDK's own use. */
    public static final Shape<InAppStats> SHAPE = new Shape<>(InAppStats::new, shape -> shape
            .field("impressions", Decoder.LONG)
            .field("clicks", Decoder.LONG)
            .field("dismissals", Decoder.LONG)
            .field("unique_users", Decoder.LONG)
            .field("ctr", Decoder.DOUBLE));

    private InAppStats(Fields fields) {
        super(fields);
    }

    /** Times shown. */
    public Long getImpressions() {
        return get("impressions");
    }

    /** Times clicked. */
    public Long getClicks() {
        return get("clicks");
    }

    /** Times closed by the user. */
    public Long getDismissals() {
        return get("dismissals");
    }

    /** Users who saw it. */
    public Long getUniqueUsers() {
        return get("unique_users");
    }

    /** Clicks divided by impressions, or 0 with no impressions. */
    public Double getCtr() {
        return get("ctr");
    }
}
