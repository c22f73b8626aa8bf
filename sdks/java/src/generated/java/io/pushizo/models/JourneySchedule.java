// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** The period in which users may enter. */
public final class JourneySchedule extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneySchedule> SHAPE = new Shape<>(JourneySchedule::new, shape -> shape
            .field("start_at", Decoder.INSTANT)
            .field("end_at", Decoder.INSTANT));

    private JourneySchedule(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** Nobody enters before this time. May be null. */
    public Instant getStartAt() {
        return get("start_at");
    }

    /** Nobody enters after this time. May be null. */
    public Instant getEndAt() {
        return get("end_at");
    }

    public static final class Builder extends Model.Builder<JourneySchedule, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Nobody enters before this time. Null is sent as {@code null}. */
        public Builder startAt(Instant startAt) {
            return setNullable("start_at", startAt);
        }

        /** Nobody enters after this time. Null is sent as {@code null}. */
        public Builder endAt(Instant endAt) {
            return setNullable("end_at", endAt);
        }
    }
}
