// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A span of time. */
public final class FrequencyWindow extends Model {
    /** For the SDK's own use. */
    public static final Shape<FrequencyWindow> SHAPE = new Shape<>(FrequencyWindow::new, shape -> shape
            .field("value", Decoder.INTEGER)
            .field("unit", Decoder.text(FrequencyUnit::of)));

    private FrequencyWindow(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Integer getValue() {
        return get("value");
    }

    /** A unit of time. */
    public FrequencyUnit getUnit() {
        return get("unit");
    }

    public static final class Builder extends Model.Builder<FrequencyWindow, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder value(Integer value) {
            return set("value", value);
        }

        /** A unit of time. Required. */
        public Builder unit(FrequencyUnit unit) {
            return set("unit", unit);
        }
    }
}
