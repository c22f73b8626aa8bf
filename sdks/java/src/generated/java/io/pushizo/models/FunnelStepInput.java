// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** One step of a funnel. */
public final class FunnelStepInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<FunnelStepInput> SHAPE = new Shape<>(FunnelStepInput::new, shape -> shape
            .field("name", Decoder.STRING)
            .field("where", FunnelStepCondition.SHAPE));

    private FunnelStepInput(Fields fields) {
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

    public FunnelStepCondition getWhere() {
        return get("where");
    }

    public static final class Builder extends Model.Builder<FunnelStepInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The name of the event. Required. */
        public Builder name(String name) {
            return set("name", name);
        }

        /** Counts only the events with a property of this value. */
        public Builder where(FunnelStepCondition where) {
            return set("where", where);
        }
    }
}
