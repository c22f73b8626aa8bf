// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** What happened at one node of a run. */
public final class JourneyStep extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyStep> SHAPE = new Shape<>(JourneyStep::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("node_id", Decoder.STRING)
            .field("node_type", Decoder.text(JourneyNodeType::of))
            .field("status", Decoder.text(JourneyStepStatus::of))
            .field("branch", Decoder.STRING)
            .field("result", Decoder.map(Decoder.OBJECT))
            .field("started_at", Decoder.INSTANT)
            .field("finished_at", Decoder.INSTANT));

    private JourneyStep(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getNodeId() {
        return get("node_id");
    }

    /** What a node does. */
    public JourneyNodeType getNodeType() {
        return get("node_type");
    }

    /** How a step went. */
    public JourneyStepStatus getStatus() {
        return get("status");
    }

    /** The handle by which the run left the node. May be null. */
    public String getBranch() {
        return get("branch");
    }

    /** What the step produced, such as a send node's {@code message_id}. */
    public Map<String, Object> getResult() {
        return get("result");
    }

    public Instant getStartedAt() {
        return get("started_at");
    }

    /** May be null. */
    public Instant getFinishedAt() {
        return get("finished_at");
    }
}
