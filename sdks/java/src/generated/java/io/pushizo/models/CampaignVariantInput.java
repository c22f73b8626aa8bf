// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** One version of a campaign's content. */
public final class CampaignVariantInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignVariantInput> SHAPE = new Shape<>(CampaignVariantInput::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("weight_percent", Decoder.INTEGER)
            .field("content", Content.SHAPE)
            .field("is_control", Decoder.BOOLEAN));

    private CampaignVariantInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getId() {
        return get("id");
    }

    public String getName() {
        return get("name");
    }

    public Integer getWeightPercent() {
        return get("weight_percent");
    }

    public Content getContent() {
        return get("content");
    }

    public Boolean getIsControl() {
        return get("is_control");
    }

    public static final class Builder extends Model.Builder<CampaignVariantInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The id of an existing variant to keep. */
        public Builder id(String id) {
            return set("id", id);
        }

        /** Required. */
        public Builder name(String name) {
            return set("name", name);
        }

        /** The variant's share of the recipients. The weights add up to 100. Required. */
        public Builder weightPercent(Integer weightPercent) {
            return set("weight_percent", weightPercent);
        }

        /** Overrides the campaign's content. Null is sent as {@code null}. */
        public Builder content(Content content) {
            return setNullable("content", content);
        }

        /** A control group gets nothing. At most one variant is the control. */
        public Builder isControl(Boolean isControl) {
            return set("is_control", isControl);
        }
    }
}
