// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Where a campaign is in its life. One that awaits approval is a {@code draft}. */
public final class CampaignStatus extends StringEnum {
    private static final Known<CampaignStatus> KNOWN = new Known<>(CampaignStatus::new);

    public static final CampaignStatus DRAFT = KNOWN.add("draft");
    public static final CampaignStatus SCHEDULED = KNOWN.add("scheduled");
    public static final CampaignStatus RUNNING = KNOWN.add("running");
    public static final CampaignStatus PAUSED = KNOWN.add("paused");
    public static final CampaignStatus COMPLETED = KNOWN.add("completed");
    public static final CampaignStatus CANCELLED = KNOWN.add("cancelled");
    public static final CampaignStatus FAILED = KNOWN.add("failed");

    private CampaignStatus(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static CampaignStatus of(String value) {
        return KNOWN.of(value);
    }
}
