// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** Where an editor draws a node. It has no effect on runs. */
public final class JourneyPosition extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyPosition> SHAPE = new Shape<>(JourneyPosition::new, shape -> shape
            .field("x", Decoder.DOUBLE)
            .field("y", Decoder.DOUBLE));

    private JourneyPosition(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Double getX() {
        return get("x");
    }

    public Double getY() {
        return get("y");
    }

    public static final class Builder extends Model.Builder<JourneyPosition, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder x(Double x) {
            return set("x", x);
        }

        /** Required. */
        public Builder y(Double y) {
            return set("y", y);
        }
    }
}
