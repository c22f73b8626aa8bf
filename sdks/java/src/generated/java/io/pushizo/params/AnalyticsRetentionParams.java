// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.params;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The query of {@code analytics.retention}. */
public final class AnalyticsRetentionParams extends Model {
    /** For the SDK's own use. */
    public static final Shape<AnalyticsRetentionParams> SHAPE = new Shape<>(AnalyticsRetentionParams::new, shape -> shape
            .field("weeks", Decoder.INTEGER));

    private AnalyticsRetentionParams(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Integer getWeeks() {
        return get("weeks");
    }

    public static final class Builder extends Model.Builder<AnalyticsRetentionParams, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** How many weeks to cover. */
        public Builder weeks(Integer weeks) {
            return set("weeks", weeks);
        }
    }
}
