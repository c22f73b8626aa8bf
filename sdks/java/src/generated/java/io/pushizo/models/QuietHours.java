// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A daily span in which deliveries wait. */
public final class QuietHours extends Model {
    /** For the SDK's own use. */
    public static final Shape<QuietHours> SHAPE = new Shape<>(QuietHours::new, shape -> shape
            .field("start", Decoder.STRING)
            .field("end", Decoder.STRING)
            .field("timezoneMode", Decoder.text(QuietHoursZone::of)));

    private QuietHours(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** A time on the 24-hour clock, as {@code HH:MM}. */
    public String getStart() {
        return get("start");
    }

    /** A time on the 24-hour clock, as {@code HH:MM}. */
    public String getEnd() {
        return get("end");
    }

    /** Whose clock counts: the recipient's or the app's. */
    public QuietHoursZone getTimezoneMode() {
        return get("timezoneMode");
    }

    public static final class Builder extends Model.Builder<QuietHours, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** A time on the 24-hour clock, as {@code HH:MM}. Required. */
        public Builder start(String start) {
            return set("start", start);
        }

        /** A time on the 24-hour clock, as {@code HH:MM}. Required. */
        public Builder end(String end) {
            return set("end", end);
        }

        /** Whose clock counts: the recipient's or the app's. Required. */
        public Builder timezoneMode(QuietHoursZone timezoneMode) {
            return set("timezoneMode", timezoneMode);
        }
    }
}
