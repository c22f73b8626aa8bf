// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.params;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import io.pushizo.models.CampaignStatus;
import io.pushizo.models.CampaignType;
import io.pushizo.models.Channel;
import io.pushizo.models.SortOrder;
import java.util.Map;

/** The query of {@code campaigns.list}. */
public final class CampaignsListParams extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignsListParams> SHAPE = new Shape<>(CampaignsListParams::new, shape -> shape
            .field("limit", Decoder.INTEGER)
            .field("cursor", Decoder.STRING)
            .field("sort", Decoder.text(SortOrder::of))
            .field("q", Decoder.STRING)
            .field("status", Decoder.text(CampaignStatus::of))
            .field("type", Decoder.text(CampaignType::of))
            .field("channel", Decoder.text(Channel::of))
            .field("label", Decoder.STRING));

    private CampaignsListParams(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Integer getLimit() {
        return get("limit");
    }

    public String getCursor() {
        return get("cursor");
    }

    public SortOrder getSort() {
        return get("sort");
    }

    public String getQ() {
        return get("q");
    }

    public CampaignStatus getStatus() {
        return get("status");
    }

    public CampaignType getType() {
        return get("type");
    }

    public Channel getChannel() {
        return get("channel");
    }

    public String getLabel() {
        return get("label");
    }

    public static final class Builder extends Model.Builder<CampaignsListParams, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The most items on a page. */
        public Builder limit(Integer limit) {
            return set("limit", limit);
        }

        /** The {@code next_cursor} of the page before. */
        public Builder cursor(String cursor) {
            return set("cursor", cursor);
        }

        /** The order of the list. The default, {@code -created_at}, is newest first. */
        public Builder sort(SortOrder sort) {
            return set("sort", sort);
        }

        /** Only names that contain this text. */
        public Builder q(String q) {
            return set("q", q);
        }

        /** Only this status. */
        public Builder status(CampaignStatus status) {
            return set("status", status);
        }

        /** Only this type. */
        public Builder type(CampaignType type) {
            return set("type", type);
        }

        /** Only campaigns that use this channel. */
        public Builder channel(Channel channel) {
            return set("channel", channel);
        }

        /** Only campaigns with this label. */
        public Builder label(String label) {
            return set("label", label);
        }
    }
}
