// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The most messages that a user gets in a span of hours. */
public final class FrequencyCap extends Model {
    /** For the SDK's own use. */
    public static final Shape<FrequencyCap> SHAPE = new Shape<>(FrequencyCap::new, shape -> shape
            .field("max", Decoder.INTEGER)
            .field("windowHours", Decoder.INTEGER));

    private FrequencyCap(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Integer getMax() {
        return get("max");
    }

    public Integer getWindowHours() {
        return get("windowHours");
    }

    public static final class Builder extends Model.Builder<FrequencyCap, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder max(Integer max) {
            return set("max", max);
        }

        /** Required. */
        public Builder windowHours(Integer windowHours) {
            return set("windowHours", windowHours);
        }
    }
}
