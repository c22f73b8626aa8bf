// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** How often one user sees a message. */
public final class InAppFrequency extends Model {
    /** For the SDK's own use. */
    public static final Shape<InAppFrequency> SHAPE = new Shape<>(InAppFrequency::new, shape -> shape
            .field("max_impressions", Decoder.INTEGER)
            .field("min_interval_seconds", Decoder.INTEGER)
            .field("stop_after_interaction", Decoder.BOOLEAN));

    private InAppFrequency(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** The most times that it is shown. May be null. */
    public Integer getMaxImpressions() {
        return get("max_impressions");
    }

    /** The least time between two showings. May be null. */
    public Integer getMinIntervalSeconds() {
        return get("min_interval_seconds");
    }

    /** Stops showing it after a click or a dismissal. May be null. */
    public Boolean getStopAfterInteraction() {
        return get("stop_after_interaction");
    }

    public static final class Builder extends Model.Builder<InAppFrequency, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The most times that it is shown. */
        public Builder maxImpressions(Integer maxImpressions) {
            return set("max_impressions", maxImpressions);
        }

        /** The least time between two showings. */
        public Builder minIntervalSeconds(Integer minIntervalSeconds) {
            return set("min_interval_seconds", minIntervalSeconds);
        }

        /** Stops showing it after a click or a dismissal. */
        public Builder stopAfterInteraction(Boolean stopAfterInteraction) {
            return set("stop_after_interaction", stopAfterInteraction);
        }
    }
}
