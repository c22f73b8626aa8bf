// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** The same funnel in the period just before. */
public final class FunnelComparison extends Model {
    /** For the SDK's own use. */
    public static final Shape<FunnelComparison> SHAPE = new Shape<>(FunnelComparison::new, shape -> shape
            .field("steps", Decoder.list(Decoder.LONG))
            .field("overall_rate", Decoder.DOUBLE));

    private FunnelComparison(Fields fields) {
        super(fields);
    }

    /** The users at each step. */
    public List<Long> getSteps() {
        return get("steps");
    }

    /** The users of the last step over those of the first. May be null. */
    public Double getOverallRate() {
        return get("overall_rate");
    }
}
