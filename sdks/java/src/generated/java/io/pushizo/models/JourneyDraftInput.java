// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The whole draft of a journey. */
public final class JourneyDraftInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyDraftInput> SHAPE = new Shape<>(JourneyDraftInput::new, shape -> shape
            .field("graph", JourneyGraph.SHAPE)
            .field("settings", JourneySettings.SHAPE));

    private JourneyDraftInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public JourneyGraph getGraph() {
        return get("graph");
    }

    public JourneySettings getSettings() {
        return get("settings");
    }

    public static final class Builder extends Model.Builder<JourneyDraftInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The steps of a journey and the links between them, in the layout of React Flow. Required. */
        public Builder graph(JourneyGraph graph) {
            return set("graph", graph);
        }

        /** Rules that hold across a journey. */
        public Builder settings(JourneySettings settings) {
            return set("settings", settings);
        }
    }
}
