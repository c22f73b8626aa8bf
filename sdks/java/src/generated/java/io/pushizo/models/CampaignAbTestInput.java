// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The settings of an A/B test. */
public final class CampaignAbTestInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignAbTestInput> SHAPE = new Shape<>(CampaignAbTestInput::new, shape -> shape
            .field("enabled", Decoder.BOOLEAN)
            .field("test_percentage", Decoder.INTEGER)
            .field("winner", CampaignWinnerRule.SHAPE));

    private CampaignAbTestInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Boolean getEnabled() {
        return get("enabled");
    }

    public Integer getTestPercentage() {
        return get("test_percentage");
    }

    public CampaignWinnerRule getWinner() {
        return get("winner");
    }

    public static final class Builder extends Model.Builder<CampaignAbTestInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Whether the variants are tested on a part of the audience first. */
        public Builder enabled(Boolean enabled) {
            return set("enabled", enabled);
        }

        /** The share of the audience that gets the test. The rest gets the winner. */
        public Builder testPercentage(Integer testPercentage) {
            return set("test_percentage", testPercentage);
        }

        /** How the winner of an A/B test is picked. */
        public Builder winner(CampaignWinnerRule winner) {
            return set("winner", winner);
        }
    }
}
