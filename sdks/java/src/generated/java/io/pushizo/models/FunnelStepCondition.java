// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** Counts only the events with a property of this value. */
public final class FunnelStepCondition extends Model {
    /** For the SDK's own use. */
    public static final Shape<FunnelStepCondition> SHAPE = new Shape<>(FunnelStepCondition::new, shape -> shape
            .field("key", Decoder.STRING)
            .field("value", Decoder.STRING));

    private FunnelStepCondition(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getKey() {
        return get("key");
    }

    public String getValue() {
        return get("value");
    }

    public static final class Builder extends Model.Builder<FunnelStepCondition, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The name of the property. Required. */
        public Builder key(String key) {
            return set("key", key);
        }

        /** The value, compared as text. Required. */
        public Builder value(String value) {
            return set("value", value);
        }
    }
}
