// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** The settings and outcome of an A/B test. Empty when the campaign has none. */
public final class CampaignAbTest extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignAbTest> SHAPE = new Shape<>(CampaignAbTest::new, shape -> shape
            .field("enabled", Decoder.BOOLEAN)
            .field("test_percentage", Decoder.INTEGER)
            .field("winner", CampaignWinnerRule.SHAPE)
            .field("phase", Decoder.text(CampaignAbTestPhase::of))
            .field("winner_variant_id", Decoder.STRING)
            .field("decided_by", Decoder.STRING)
            .field("decided_at", Decoder.INSTANT)
            .field("significance", CampaignSignificance.SHAPE));

    private CampaignAbTest(Fields fields) {
        super(fields);
    }

    /** Whether the variants are tested on a part of the audience first. May be null. */
    public Boolean getEnabled() {
        return get("enabled");
    }

    /** The share of the audience that gets the test. The rest gets the winner. May be null. */
    public Integer getTestPercentage() {
        return get("test_percentage");
    }

    /** How the winner of an A/B test is picked. May be null. */
    public CampaignWinnerRule getWinner() {
        return get("winner");
    }

    /** How far an A/B test has come. May be null. */
    public CampaignAbTestPhase getPhase() {
        return get("phase");
    }

    /** The variant that won. May be null. */
    public String getWinnerVariantId() {
        return get("winner_variant_id");
    }

    /** Who or what picked the winner. May be null. */
    public String getDecidedBy() {
        return get("decided_by");
    }

    /** When the winner was picked. May be null. */
    public Instant getDecidedAt() {
        return get("decided_at");
    }

    /** The result of a z-test between the leading variants. May be null. */
    public CampaignSignificance getSignificance() {
        return get("significance");
    }
}
