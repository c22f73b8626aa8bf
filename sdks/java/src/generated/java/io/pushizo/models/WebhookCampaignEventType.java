// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** What happened to a campaign. */
public final class WebhookCampaignEventType extends StringEnum {
    private static final Known<WebhookCampaignEventType> KNOWN = new Known<>(WebhookCampaignEventType::new);

    public static final WebhookCampaignEventType CAMPAIGN_SCHEDULED = KNOWN.add("campaign.scheduled");
    public static final WebhookCampaignEventType CAMPAIGN_STARTED = KNOWN.add("campaign.started");
    public static final WebhookCampaignEventType CAMPAIGN_COMPLETED = KNOWN.add("campaign.completed");

    private WebhookCampaignEventType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static WebhookCampaignEventType of(String value) {
        return KNOWN.of(value);
    }
}
