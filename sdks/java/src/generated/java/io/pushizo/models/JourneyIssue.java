// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** A problem in a graph or its settings. */
public final class JourneyIssue extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyIssue> SHAPE = new Shape<>(JourneyIssue::new, shape -> shape
            .field("code", Decoder.STRING)
            .field("message", Decoder.STRING)
            .field("node_id", Decoder.STRING)
            .field("edge_id", Decoder.STRING));

    private JourneyIssue(Fields fields) {
        super(fields);
    }

    /** The kind of problem, for programs. */
    public String getCode() {
        return get("code");
    }

    /** What is wrong, for people. */
    public String getMessage() {
        return get("message");
    }

    /** The node concerned. May be null. */
    public String getNodeId() {
        return get("node_id");
    }

    /** The edge concerned. May be null. */
    public String getEdgeId() {
        return get("edge_id");
    }
}
