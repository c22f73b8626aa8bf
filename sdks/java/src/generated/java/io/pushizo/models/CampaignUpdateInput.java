// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;
import java.util.Map;

/** Changes to a campaign. */
public final class CampaignUpdateInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignUpdateInput> SHAPE = new Shape<>(CampaignUpdateInput::new, shape -> shape
            .field("name", Decoder.STRING)
            .field("type", Decoder.text(CampaignWritableType::of))
            .field("audience", CampaignAudience.SHAPE)
            .field("content", Content.SHAPE)
            .field("template_id", Decoder.STRING)
            .field("template_version", Decoder.INTEGER)
            .field("labels", Decoder.list(Decoder.STRING))
            .field("category", Decoder.STRING)
            .field("delivery", CampaignDeliveryOptions.SHAPE)
            .field("send_at", Decoder.INSTANT)
            .field("recurrence", CampaignRecurrence.SHAPE)
            .field("ab_test", CampaignAbTestInput.SHAPE)
            .field("variants", Decoder.list(CampaignVariantInput.SHAPE)));

    private CampaignUpdateInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getName() {
        return get("name");
    }

    public CampaignWritableType getType() {
        return get("type");
    }

    public CampaignAudience getAudience() {
        return get("audience");
    }

    public Content getContent() {
        return get("content");
    }

    public String getTemplateId() {
        return get("template_id");
    }

    public Integer getTemplateVersion() {
        return get("template_version");
    }

    public List<String> getLabels() {
        return get("labels");
    }

    public String getCategory() {
        return get("category");
    }

    public CampaignDeliveryOptions getDelivery() {
        return get("delivery");
    }

    public Instant getSendAt() {
        return get("send_at");
    }

    public CampaignRecurrence getRecurrence() {
        return get("recurrence");
    }

    public CampaignAbTestInput getAbTest() {
        return get("ab_test");
    }

    public List<CampaignVariantInput> getVariants() {
        return get("variants");
    }

    public static final class Builder extends Model.Builder<CampaignUpdateInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        public Builder name(String name) {
            return set("name", name);
        }

        /** A new campaign is {@code one_time} unless you say otherwise. */
        public Builder type(CampaignWritableType type) {
            return set("type", type);
        }

        /**
         * Who gets a campaign. {@code all} and {@code segments} select; the other fields narrow, and {@code
         * filters} alone selects from everyone.
         */
        public Builder audience(CampaignAudience audience) {
            return set("audience", audience);
        }

        /** What a message is to say on each channel. */
        public Builder content(Content content) {
            return set("content", content);
        }

        /**
         * A template that supplies the content. Fields of {@code content} override it. Null is sent as {@code
         * null}.
         */
        public Builder templateId(String templateId) {
            return setNullable("template_id", templateId);
        }

        /** Pins a version of the template. Null means the latest. Null is sent as {@code null}. */
        public Builder templateVersion(Integer templateVersion) {
            return setNullable("template_version", templateVersion);
        }

        /** Your own labels, for filtering. */
        public Builder labels(List<String> labels) {
            return set("labels", labels);
        }

        public Builder addLabel(String item) {
            return add("labels", item);
        }

        /**
         * The key of a notification category. Users who opted out of it are suppressed. Null is sent as {@code
         * null}.
         */
        public Builder category(String category) {
            return setNullable("category", category);
        }

        /** When and how fast a campaign is delivered. */
        public Builder delivery(CampaignDeliveryOptions delivery) {
            return set("delivery", delivery);
        }

        /** Stored only: nothing runs until you schedule the campaign. Null is sent as {@code null}. */
        public Builder sendAt(Instant sendAt) {
            return setNullable("send_at", sendAt);
        }

        /** Stored only: nothing runs until you schedule the campaign. Null is sent as {@code null}. */
        public Builder recurrence(CampaignRecurrence recurrence) {
            return setNullable("recurrence", recurrence);
        }

        /** The settings of an A/B test. */
        public Builder abTest(CampaignAbTestInput abTest) {
            return set("ab_test", abTest);
        }

        /** The whole list of variants: none, or at least two. */
        public Builder variants(List<CampaignVariantInput> variants) {
            return set("variants", variants);
        }

        public Builder addVariant(CampaignVariantInput item) {
            return add("variants", item);
        }
    }
}
