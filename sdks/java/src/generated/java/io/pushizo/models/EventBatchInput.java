// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;
import java.util.Map;

/** Events to record. */
public final class EventBatchInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<EventBatchInput> SHAPE = new Shape<>(EventBatchInput::new, shape -> shape
            .field("events", Decoder.list(EventInput.SHAPE)));

    private EventBatchInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public List<EventInput> getEvents() {
        return get("events");
    }

    public static final class Builder extends Model.Builder<EventBatchInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder events(List<EventInput> events) {
            return set("events", events);
        }

        public Builder addEvent(EventInput item) {
            return add("events", item);
        }
    }
}
