// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** Changes to a journey's name or description. */
public final class JourneyUpdateInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyUpdateInput> SHAPE = new Shape<>(JourneyUpdateInput::new, shape -> shape
            .field("name", Decoder.STRING)
            .field("description", Decoder.STRING));

    private JourneyUpdateInput(Fields fields) {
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

    public static final class Builder extends Model.Builder<JourneyUpdateInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        public Builder name(String name) {
            return set("name", name);
        }

        /** Null is sent as {@code null}. */
        public Builder description(String description) {
            return setNullable("description", description);
        }
    }
}
