// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** Progress through the first steps in a dashboard. */
public final class OnboardingState extends Model {
    /** For the SDK's own use. */
    public static final Shape<OnboardingState> SHAPE = new Shape<>(OnboardingState::new, shape -> shape
            .field("step", Decoder.INTEGER)
            .field("simulation", Decoder.BOOLEAN)
            .field("completed_at", Decoder.STRING));

    private OnboardingState(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Integer getStep() {
        return get("step");
    }

    /** May be null. */
    public Boolean getSimulation() {
        return get("simulation");
    }

    /** May be null. */
    public String getCompletedAt() {
        return get("completed_at");
    }

    public static final class Builder extends Model.Builder<OnboardingState, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder step(Integer step) {
            return set("step", step);
        }

        public Builder simulation(Boolean simulation) {
            return set("simulation", simulation);
        }

        /** Null is sent as {@code null}. */
        public Builder completedAt(String completedAt) {
            return setNullable("completed_at", completedAt);
        }
    }
}
