// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** The steps of a journey and the links between them, in the layout of React Flow. */
public final class JourneyGraph extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyGraph> SHAPE = new Shape<>(JourneyGraph::new, shape -> shape
            .field("nodes", Decoder.list(JourneyNode.SHAPE))
            .field("edges", Decoder.list(JourneyEdge.SHAPE)));

    private JourneyGraph(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public List<JourneyNode> getNodes() {
        return get("nodes");
    }

    public List<JourneyEdge> getEdges() {
        return get("edges");
    }

    public static final class Builder extends Model.Builder<JourneyGraph, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder nodes(List<JourneyNode> nodes) {
            return set("nodes", nodes);
        }

        public Builder addNode(JourneyNode item) {
            return add("nodes", item);
        }

        /** Required. */
        public Builder edges(List<JourneyEdge> edges) {
            return set("edges", edges);
        }

        public Builder addEdge(JourneyEdge item) {
            return add("edges", item);
        }
    }
}
