// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** How far an A/B test has come. */
public final class CampaignAbTestPhase extends StringEnum {
    private static final Known<CampaignAbTestPhase> KNOWN = new Known<>(CampaignAbTestPhase::new);

    public static final CampaignAbTestPhase TESTING = KNOWN.add("testing");
    public static final CampaignAbTestPhase WINNER_SENT = KNOWN.add("winner_sent");

    private CampaignAbTestPhase(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static CampaignAbTestPhase of(String value) {
        return KNOWN.of(value);
    }
}
