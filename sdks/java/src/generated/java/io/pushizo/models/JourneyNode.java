// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** One step of a journey. */
public final class JourneyNode extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyNode> SHAPE = new Shape<>(JourneyNode::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("type", Decoder.text(JourneyNodeType::of))
            .field("position", JourneyPosition.SHAPE)
            .field("data", JourneyNodeData.SHAPE));

    private JourneyNode(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** Your id for the node, unique in the graph. */
    public String getId() {
        return get("id");
    }

    /** What a node does. */
    public JourneyNodeType getType() {
        return get("type");
    }

    /** Where an editor draws a node. It has no effect on runs. May be null. */
    public JourneyPosition getPosition() {
        return get("position");
    }

    /** A node's settings. Its type decides which fields apply, and publishing checks that those it needs are there. */
    public JourneyNodeData getData() {
        return get("data");
    }

    public static final class Builder extends Model.Builder<JourneyNode, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Your id for the node, unique in the graph. Required. */
        public Builder id(String id) {
            return set("id", id);
        }

        /** What a node does. Required. */
        public Builder type(JourneyNodeType type) {
            return set("type", type);
        }

        /** Where an editor draws a node. It has no effect on runs. */
        public Builder position(JourneyPosition position) {
            return set("position", position);
        }

        /**
         * A node's settings. Its type decides which fields apply, and publishing checks that those it needs are
         * there. Required.
         */
        public Builder data(JourneyNodeData data) {
            return set("data", data);
        }
    }
}
