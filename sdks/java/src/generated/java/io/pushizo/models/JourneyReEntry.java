// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The rule for entering a journey more than once. */
public final class JourneyReEntry extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyReEntry> SHAPE = new Shape<>(JourneyReEntry::new, shape -> shape
            .field("mode", Decoder.text(JourneyReEntryMode::of)));

    private JourneyReEntry(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** Whether a user may enter again once their run has ended. */
    public JourneyReEntryMode getMode() {
        return get("mode");
    }

    public static final class Builder extends Model.Builder<JourneyReEntry, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Whether a user may enter again once their run has ended. Required. */
        public Builder mode(JourneyReEntryMode mode) {
            return set("mode", mode);
        }
    }
}
