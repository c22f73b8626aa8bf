// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** Counts of the runs that came to one node. */
public final class JourneyNodeStats extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyNodeStats> SHAPE = new Shape<>(JourneyNodeStats::new, shape -> shape
            .field("node_id", Decoder.STRING)
            .field("node_type", Decoder.text(JourneyNodeType::of))
            .field("entered", Decoder.LONG)
            .field("completed", Decoder.LONG)
            .field("waiting_now", Decoder.LONG)
            .field("skipped", Decoder.LONG)
            .field("failed", Decoder.LONG)
            .field("branches", Decoder.map(Decoder.LONG))
            .field("messages", Decoder.map(Decoder.LONG))
            .field("variants", Decoder.list(JourneyVariantStats.SHAPE)));

    private JourneyNodeStats(Fields fields) {
        super(fields);
    }

    public String getNodeId() {
        return get("node_id");
    }

    /** What a node does. */
    public JourneyNodeType getNodeType() {
        return get("node_type");
    }

    /** Runs that reached the node. */
    public Long getEntered() {
        return get("entered");
    }

    /** Runs that finished it. */
    public Long getCompleted() {
        return get("completed");
    }

    /** Runs that wait at it. */
    public Long getWaitingNow() {
        return get("waiting_now");
    }

    /** Runs that skipped it. */
    public Long getSkipped() {
        return get("skipped");
    }

    /** Runs that failed at it. */
    public Long getFailed() {
        return get("failed");
    }

    /** Runs by the handle that they left by. */
    public Map<String, Long> getBranches() {
        return get("branches");
    }

    /** A send node's delivery counts, such as {@code sent} and {@code opened}. May be null. */
    public Map<String, Long> getMessages() {
        return get("messages");
    }

    /** May be null. */
    public List<JourneyVariantStats> getVariants() {
        return get("variants");
    }
}
