// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** How the winner of an A/B test is picked. */
public final class CampaignWinnerRule extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignWinnerRule> SHAPE = new Shape<>(CampaignWinnerRule::new, shape -> shape
            .field("mode", Decoder.text(CampaignWinnerMode::of))
            .field("metric", Decoder.text(CampaignMetric::of))
            .field("evaluate_after_minutes", Decoder.INTEGER));

    private CampaignWinnerRule(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** Whether you or the server picks the winning variant. May be null. */
    public CampaignWinnerMode getMode() {
        return get("mode");
    }

    /** The rate by which variants are compared. May be null. */
    public CampaignMetric getMetric() {
        return get("metric");
    }

    /** Minutes from the start of the test until {@code auto} decides. May be null. */
    public Integer getEvaluateAfterMinutes() {
        return get("evaluate_after_minutes");
    }

    public static final class Builder extends Model.Builder<CampaignWinnerRule, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Whether you or the server picks the winning variant. */
        public Builder mode(CampaignWinnerMode mode) {
            return set("mode", mode);
        }

        /** The rate by which variants are compared. */
        public Builder metric(CampaignMetric metric) {
            return set("metric", metric);
        }

        /** Minutes from the start of the test until {@code auto} decides. */
        public Builder evaluateAfterMinutes(Integer evaluateAfterMinutes) {
            return set("evaluate_after_minutes", evaluateAfterMinutes);
        }
    }
}
