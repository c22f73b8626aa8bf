// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** Counts of runs, with the rate of success. */
public final class JourneyStatsSummary extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyStatsSummary> SHAPE = new Shape<>(JourneyStatsSummary::new, shape -> shape
            .field("runs_total", Decoder.LONG)
            .field("active", Decoder.LONG)
            .field("completed", Decoder.LONG)
            .field("exited", Decoder.LONG)
            .field("failed", Decoder.LONG)
            .field("goal_reached", Decoder.LONG)
            .field("waiting", Decoder.LONG)
            .field("goal_conversion_rate", Decoder.DOUBLE));

    private JourneyStatsSummary(Fields fields) {
        super(fields);
    }

    /** All runs. */
    public Long getRunsTotal() {
        return get("runs_total");
    }

    /** Runs that are still open. */
    public Long getActive() {
        return get("active");
    }

    /** Runs that reached the end of the graph. */
    public Long getCompleted() {
        return get("completed");
    }

    /** Runs that were ended early. */
    public Long getExited() {
        return get("exited");
    }

    /** Runs that an error ended. */
    public Long getFailed() {
        return get("failed");
    }

    /** Runs that reached a goal. */
    public Long getGoalReached() {
        return get("goal_reached");
    }

    /** Runs at a wait node now. */
    public Long getWaiting() {
        return get("waiting");
    }

    /** The share of runs that reached a goal, from 0 to 1. */
    public Double getGoalConversionRate() {
        return get("goal_conversion_rate");
    }
}
