// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.List;

/** A message to an audience, sent once or on a schedule. Each run makes one notification. */
public final class Campaign extends Model {
    /** For the SDK's own use. */
    public static final Shape<Campaign> SHAPE = new Shape<>(Campaign::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("app_id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("type", Decoder.text(CampaignType::of))
            .field("status", Decoder.text(CampaignStatus::of))
            .field("labels", Decoder.list(Decoder.STRING))
            .field("category", Decoder.STRING)
            .field("audience", CampaignAudience.SHAPE)
            .field("content", Content.SHAPE)
            .field("template_id", Decoder.STRING)
            .field("template_version", Decoder.INTEGER)
            .field("delivery", CampaignDeliveryOptions.SHAPE)
            .field("recurrence", CampaignRecurrence.SHAPE)
            .field("approval", CampaignApproval.SHAPE)
            .field("ab_test", CampaignAbTest.SHAPE)
            .field("variants", Decoder.list(CampaignVariant.SHAPE))
            .field("stats", CampaignCounts.SHAPE)
            .field("run_count", Decoder.LONG)
            .field("estimated_recipients", Decoder.LONG)
            .field("error", Decoder.STRING)
            .field("created_by", Decoder.STRING)
            .field("send_at", Decoder.INSTANT)
            .field("next_run_at", Decoder.INSTANT)
            .field("last_run_at", Decoder.INSTANT)
            .field("started_at", Decoder.INSTANT)
            .field("completed_at", Decoder.INSTANT)
            .field("created_at", Decoder.INSTANT)
            .field("updated_at", Decoder.INSTANT));

    private Campaign(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getAppId() {
        return get("app_id");
    }

    public String getName() {
        return get("name");
    }

    /** How a campaign is started. */
    public CampaignType getType() {
        return get("type");
    }

    /** Where a campaign is in its life. One that awaits approval is a {@code draft}. */
    public CampaignStatus getStatus() {
        return get("status");
    }

    /** Your own labels, for filtering. */
    public List<String> getLabels() {
        return get("labels");
    }

    /** The key of a notification category. Users who opted out of it are suppressed. May be null. */
    public String getCategory() {
        return get("category");
    }

    /**
     * Who gets a campaign. {@code all} and {@code segments} select; the other fields narrow, and {@code filters}
     * alone selects from everyone.
     */
    public CampaignAudience getAudience() {
        return get("audience");
    }

    /**
     * What a message says on each channel. Texts may hold Liquid, which is rendered for each recipient, and so may
     * links after their scheme.
     */
    public Content getContent() {
        return get("content");
    }

    /** The template that supplies the content. May be null. */
    public String getTemplateId() {
        return get("template_id");
    }

    /** Pins a version of the template. Null means the latest. May be null. */
    public Integer getTemplateVersion() {
        return get("template_version");
    }

    /** When and how fast a campaign is delivered. */
    public CampaignDeliveryOptions getDelivery() {
        return get("delivery");
    }

    /** May be null. */
    public CampaignRecurrence getRecurrence() {
        return get("recurrence");
    }

    /** The state of approval. Fields that do not apply are absent. */
    public CampaignApproval getApproval() {
        return get("approval");
    }

    /** The settings and outcome of an A/B test. Empty when the campaign has none. */
    public CampaignAbTest getAbTest() {
        return get("ab_test");
    }

    public List<CampaignVariant> getVariants() {
        return get("variants");
    }

    /** Totals over all of a campaign's runs. An absent count is 0. */
    public CampaignCounts getStats() {
        return get("stats");
    }

    /** Runs started so far. */
    public Long getRunCount() {
        return get("run_count");
    }

    /** The size of the audience when it was last counted. May be null. */
    public Long getEstimatedRecipients() {
        return get("estimated_recipients");
    }

    /** Why the campaign failed. May be null. */
    public String getError() {
        return get("error");
    }

    /** The key or account that created it. May be null. */
    public String getCreatedBy() {
        return get("created_by");
    }

    /** The time of a single scheduled run. May be null. */
    public Instant getSendAt() {
        return get("send_at");
    }

    /** When the next run is due. May be null. */
    public Instant getNextRunAt() {
        return get("next_run_at");
    }

    /** When the latest run started. May be null. */
    public Instant getLastRunAt() {
        return get("last_run_at");
    }

    /** When the first run started. May be null. */
    public Instant getStartedAt() {
        return get("started_at");
    }

    /** When the campaign ended. May be null. */
    public Instant getCompletedAt() {
        return get("completed_at");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }

    public Instant getUpdatedAt() {
        return get("updated_at");
    }
}
