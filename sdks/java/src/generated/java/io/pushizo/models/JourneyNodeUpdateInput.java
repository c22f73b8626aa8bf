// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** Changes to one node. */
public final class JourneyNodeUpdateInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyNodeUpdateInput> SHAPE = new Shape<>(JourneyNodeUpdateInput::new, shape -> shape
            .field("data", JourneyNodeData.SHAPE)
            .field("position", JourneyPosition.SHAPE));

    private JourneyNodeUpdateInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public JourneyNodeData getData() {
        return get("data");
    }

    public JourneyPosition getPosition() {
        return get("position");
    }

    public static final class Builder extends Model.Builder<JourneyNodeUpdateInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Merged into the node's data. */
        public Builder data(JourneyNodeData data) {
            return set("data", data);
        }

        /** Where an editor draws a node. It has no effect on runs. */
        public Builder position(JourneyPosition position) {
            return set("position", position);
        }
    }
}
