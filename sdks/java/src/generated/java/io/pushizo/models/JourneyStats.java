// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** The results of a journey. */
public final class JourneyStats extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyStats> SHAPE = new Shape<>(JourneyStats::new, shape -> shape
            .field("version", Decoder.INTEGER)
            .field("summary", JourneyStatsSummary.SHAPE)
            .field("nodes", Decoder.list(JourneyNodeStats.SHAPE))
            .field("goals", Decoder.list(JourneyGoalStats.SHAPE))
            .field("exit_reasons", Decoder.map(Decoder.LONG)));

    private JourneyStats(Fields fields) {
        super(fields);
    }

    /** The version counted. Null when all are, or none is published. May be null. */
    public Integer getVersion() {
        return get("version");
    }

    /** Counts of runs, with the rate of success. */
    public JourneyStatsSummary getSummary() {
        return get("summary");
    }

    public List<JourneyNodeStats> getNodes() {
        return get("nodes");
    }

    public List<JourneyGoalStats> getGoals() {
        return get("goals");
    }

    /** Ended runs by {@code exit_reason}. */
    public Map<String, Long> getExitReasons() {
        return get("exit_reasons");
    }
}
