// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** A comparison of a campaign's variants. */
public final class CampaignVariantStats extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignVariantStats> SHAPE = new Shape<>(CampaignVariantStats::new, shape -> shape
            .field("ab_test", CampaignAbTest.SHAPE)
            .field("leader", Decoder.STRING)
            .field("significance", CampaignSignificance.SHAPE)
            .field("variants", Decoder.list(CampaignVariantResult.SHAPE)));

    private CampaignVariantStats(Fields fields) {
        super(fields);
    }

    /** The settings and outcome of an A/B test. Empty when the campaign has none. */
    public CampaignAbTest getAbTest() {
        return get("ab_test");
    }

    /** The id of the variant that is ahead. May be null. */
    public String getLeader() {
        return get("leader");
    }

    /** The result of a z-test between the leading variants. */
    public CampaignSignificance getSignificance() {
        return get("significance");
    }

    public List<CampaignVariantResult> getVariants() {
        return get("variants");
    }
}
