// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.params;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import io.pushizo.models.EventsReportGrouping;
import java.time.Instant;
import java.util.Map;

/** The query of {@code analytics.events}. */
public final class AnalyticsEventsParams extends Model {
    /** For the SDK's own use. */
    public static final Shape<AnalyticsEventsParams> SHAPE = new Shape<>(AnalyticsEventsParams::new, shape -> shape
            .field("from", Decoder.INSTANT)
            .field("to", Decoder.INSTANT)
            .field("compare", Decoder.BOOLEAN)
            .field("name", Decoder.STRING)
            .field("group_by", Decoder.text(EventsReportGrouping::of)));

    private AnalyticsEventsParams(Fields fields) {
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

    public String getName() {
        return get("name");
    }

    public EventsReportGrouping getGroupBy() {
        return get("group_by");
    }

    public static final class Builder extends Model.Builder<AnalyticsEventsParams, Builder> {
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

        /** Only events of this name. */
        public Builder name(String name) {
            return set("name", name);
        }

        /** What a row stands for. The default is {@code day}. */
        public Builder groupBy(EventsReportGrouping groupBy) {
            return set("group_by", groupBy);
        }
    }
}
