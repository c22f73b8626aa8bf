// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** The winner of an A/B test. */
public final class CampaignWinnerInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignWinnerInput> SHAPE = new Shape<>(CampaignWinnerInput::new, shape -> shape
            .field("variant_id", Decoder.STRING));

    private CampaignWinnerInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getVariantId() {
        return get("variant_id");
    }

    public static final class Builder extends Model.Builder<CampaignWinnerInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The variant to send to the rest of the audience. Required. */
        public Builder variantId(String variantId) {
            return set("variant_id", variantId);
        }
    }
}
