// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** How long a run stays at a wait node. */
public final class JourneyWait extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyWait> SHAPE = new Shape<>(JourneyWait::new, shape -> shape
            .field("seconds", Decoder.INTEGER));

    private JourneyWait(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** The length of the wait, at most a year. */
    public Integer getSeconds() {
        return get("seconds");
    }

    public static final class Builder extends Model.Builder<JourneyWait, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The length of the wait, at most a year. Required. */
        public Builder seconds(Integer seconds) {
            return set("seconds", seconds);
        }
    }
}
