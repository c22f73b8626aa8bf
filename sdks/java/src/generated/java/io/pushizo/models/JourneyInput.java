// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A new journey. */
public final class JourneyInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyInput> SHAPE = new Shape<>(JourneyInput::new, shape -> shape
            .field("name", Decoder.STRING)
            .field("description", Decoder.STRING)
            .field("graph", JourneyGraph.SHAPE)
            .field("settings", JourneySettings.SHAPE));

    private JourneyInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getName() {
        return get("name");
    }

    public String getDescription() {
        return get("description");
    }

    public JourneyGraph getGraph() {
        return get("graph");
    }

    public JourneySettings getSettings() {
        return get("settings");
    }

    public static final class Builder extends Model.Builder<JourneyInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder name(String name) {
            return set("name", name);
        }

        public Builder description(String description) {
            return set("description", description);
        }

        /** Without one, the journey starts from a minimal graph. */
        public Builder graph(JourneyGraph graph) {
            return set("graph", graph);
        }

        /** Rules that hold across a journey. */
        public Builder settings(JourneySettings settings) {
            return set("settings", settings);
        }
    }
}
