// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** What enters a user into a journey. */
public final class JourneyTrigger extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyTrigger> SHAPE = new Shape<>(JourneyTrigger::new, shape -> shape
            .field("kind", Decoder.text(JourneyTriggerKind::of))
            .field("event_name", Decoder.STRING)
            .field("segment_id", Decoder.STRING));

    private JourneyTrigger(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** What enters a user: your call, an event of theirs, or joining a segment. */
    public JourneyTriggerKind getKind() {
        return get("kind");
    }

    /** The event, for the kind {@code event}. May be null. */
    public String getEventName() {
        return get("event_name");
    }

    /** The segment, for the kind {@code segment}. May be null. */
    public String getSegmentId() {
        return get("segment_id");
    }

    public static final class Builder extends Model.Builder<JourneyTrigger, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** What enters a user: your call, an event of theirs, or joining a segment. Required. */
        public Builder kind(JourneyTriggerKind kind) {
            return set("kind", kind);
        }

        /** The event, for the kind {@code event}. */
        public Builder eventName(String eventName) {
            return set("event_name", eventName);
        }

        /** The segment, for the kind {@code segment}. */
        public Builder segmentId(String segmentId) {
            return set("segment_id", segmentId);
        }
    }
}
