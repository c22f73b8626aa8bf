// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The types that you can give a campaign. */
public final class CampaignWritableType extends StringEnum {
    private static final Known<CampaignWritableType> KNOWN = new Known<>(CampaignWritableType::new);

    public static final CampaignWritableType ONE_TIME = KNOWN.add("one_time");
    public static final CampaignWritableType SCHEDULED = KNOWN.add("scheduled");
    public static final CampaignWritableType RECURRING = KNOWN.add("recurring");

    private CampaignWritableType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static CampaignWritableType of(String value) {
        return KNOWN.of(value);
    }
}
