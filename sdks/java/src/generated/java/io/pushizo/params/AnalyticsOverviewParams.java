// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.params;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import io.pushizo.models.OverviewWindow;
import java.time.Instant;
import java.util.Map;

/** The query of {@code analytics.overview}. */
public final class AnalyticsOverviewParams extends Model {
    /** For the SDK's own use. */
    public static final Shape<AnalyticsOverviewParams> SHAPE = new Shape<>(AnalyticsOverviewParams::new, shape -> shape
            .field("range", Decoder.text(OverviewWindow::of))
            .field("from", Decoder.INSTANT)
            .field("to", Decoder.INSTANT));

    private AnalyticsOverviewParams(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public OverviewWindow getRange() {
        return get("range");
    }

    public Instant getFrom() {
        return get("from");
    }

    public Instant getTo() {
        return get("to");
    }

    public static final class Builder extends Model.Builder<AnalyticsOverviewParams, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** How far back to look. The default is {@code 7d}. */
        public Builder range(OverviewWindow range) {
            return set("range", range);
        }

        /** The start of a custom period. Needs {@code to}. */
        public Builder from(Instant from) {
            return set("from", from);
        }

        /** The end of a custom period. Needs {@code from}. */
        public Builder to(Instant to) {
            return set("to", to);
        }
    }
}
