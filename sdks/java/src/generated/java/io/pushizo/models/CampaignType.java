// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** How a campaign is started. */
public final class CampaignType extends StringEnum {
    private static final Known<CampaignType> KNOWN = new Known<>(CampaignType::new);

    public static final CampaignType ONE_TIME = KNOWN.add("one_time");
    public static final CampaignType SCHEDULED = KNOWN.add("scheduled");
    public static final CampaignType RECURRING = KNOWN.add("recurring");
    public static final CampaignType AUTOMATED = KNOWN.add("automated");
    public static final CampaignType TRANSACTIONAL = KNOWN.add("transactional");

    private CampaignType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static CampaignType of(String value) {
        return KNOWN.of(value);
    }
}
