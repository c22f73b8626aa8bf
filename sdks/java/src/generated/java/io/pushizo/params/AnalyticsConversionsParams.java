// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.params;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** The query of {@code analytics.conversions}. */
public final class AnalyticsConversionsParams extends Model {
    /** For the SDK's own use. */
    public static final Shape<AnalyticsConversionsParams> SHAPE = new Shape<>(AnalyticsConversionsParams::new, shape -> shape
            .field("from", Decoder.INSTANT)
            .field("to", Decoder.INSTANT)
            .field("compare", Decoder.BOOLEAN)
            .field("campaign_id", Decoder.STRING));

    private AnalyticsConversionsParams(Fields fields) {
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

    public String getCampaignId() {
        return get("campaign_id");
    }

    public static final class Builder extends Model.Builder<AnalyticsConversionsParams, Builder> {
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

        /** Only conversions credited to this campaign. */
        public Builder campaignId(String campaignId) {
            return set("campaign_id", campaignId);
        }
    }
}
