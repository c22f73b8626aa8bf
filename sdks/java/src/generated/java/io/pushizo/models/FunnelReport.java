// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** How many users got through a series of events. */
public final class FunnelReport extends Model {
    /** For the SDK's own use. */
    public static final Shape<FunnelReport> SHAPE = new Shape<>(FunnelReport::new, shape -> shape
            .field("from", Decoder.INSTANT)
            .field("to", Decoder.INSTANT)
            .field("window_hours", Decoder.INTEGER)
            .field("overall_rate", Decoder.DOUBLE)
            .field("steps", Decoder.list(FunnelStep.SHAPE))
            .field("previous", FunnelComparison.SHAPE));

    private FunnelReport(Fields fields) {
        super(fields);
    }

    /** The start of the period. */
    public Instant getFrom() {
        return get("from");
    }

    /** The end of the period. */
    public Instant getTo() {
        return get("to");
    }

    /** How long a user had from the first step to the last. */
    public Integer getWindowHours() {
        return get("window_hours");
    }

    /** The users of the last step over those of the first. Null when nobody started. May be null. */
    public Double getOverallRate() {
        return get("overall_rate");
    }

    public List<FunnelStep> getSteps() {
        return get("steps");
    }

    /** Null unless {@code compare} is true. May be null. */
    public FunnelComparison getPrevious() {
        return get("previous");
    }
}
