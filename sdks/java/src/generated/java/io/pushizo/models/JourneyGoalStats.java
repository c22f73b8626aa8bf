// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** How often a goal was reached. */
public final class JourneyGoalStats extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyGoalStats> SHAPE = new Shape<>(JourneyGoalStats::new, shape -> shape
            .field("goal_id", Decoder.STRING)
            .field("reached", Decoder.LONG));

    private JourneyGoalStats(Fields fields) {
        super(fields);
    }

    public String getGoalId() {
        return get("goal_id");
    }

    /** Runs that reached it. */
    public Long getReached() {
        return get("reached");
    }
}
