// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.params;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** The query of {@code analytics.subscriptions}. */
public final class AnalyticsSubscriptionsParams extends Model {
    /** For the SDK's own use. */
    public static final Shape<AnalyticsSubscriptionsParams> SHAPE = new Shape<>(AnalyticsSubscriptionsParams::new, shape -> shape
            .field("from", Decoder.INSTANT)
            .field("to", Decoder.INSTANT)
            .field("compare", Decoder.BOOLEAN));

    private AnalyticsSubscriptionsParams(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Instant getFrom() {
        return get("from");
    }

    public Instant getTo() {
        return get("to");
    }

    public Boolean getCompare() {
        return get("compare");
    }

    public static final class Builder extends Model.Builder<AnalyticsSubscriptionsParams, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The start of the period. The default is 30 days before {@code to}. */
        public Builder from(Instant from) {
            return set("from", from);
        }

        /** The end of the period. The default is now. */
        public Builder to(Instant to) {
            return set("to", to);
        }

        /** Also give the totals of the period just before, as {@code previous}. */
        public Builder compare(Boolean compare) {
            return set("compare", compare);
        }
    }
}
