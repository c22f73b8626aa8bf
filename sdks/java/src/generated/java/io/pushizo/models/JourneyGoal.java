// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** An event that counts as a success during a run. */
public final class JourneyGoal extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyGoal> SHAPE = new Shape<>(JourneyGoal::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("event_name", Decoder.STRING)
            .field("exit", Decoder.BOOLEAN));

    private JourneyGoal(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** Your id for the goal, unique in the journey. */
    public String getId() {
        return get("id");
    }

    /** The event that reaches the goal. */
    public String getEventName() {
        return get("event_name");
    }

    /** Whether reaching the goal ends the run. May be null. */
    public Boolean getExit() {
        return get("exit");
    }

    public static final class Builder extends Model.Builder<JourneyGoal, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Your id for the goal, unique in the journey. Required. */
        public Builder id(String id) {
            return set("id", id);
        }

        /** The event that reaches the goal. Required. */
        public Builder eventName(String eventName) {
            return set("event_name", eventName);
        }

        /** Whether reaching the goal ends the run. */
        public Builder exit(Boolean exit) {
            return set("exit", exit);
        }
    }
}
