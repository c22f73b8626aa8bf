// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The result of a z-test between the leading variants. */
public final class CampaignSignificance extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignSignificance> SHAPE = new Shape<>(CampaignSignificance::new, shape -> shape
            .field("p_value", Decoder.DOUBLE)
            .field("significant", Decoder.BOOLEAN)
            .field("metric", Decoder.text(CampaignMetric::of)));

    private CampaignSignificance(Fields fields) {
        super(fields);
    }

    /** How likely so large a difference is by chance alone. */
    public Double getPValue() {
        return get("p_value");
    }

    /** Whether {@code p_value} is below 0.05. */
    public Boolean getSignificant() {
        return get("significant");
    }

    /** The rate by which variants are compared. */
    public CampaignMetric getMetric() {
        return get("metric");
    }
}
