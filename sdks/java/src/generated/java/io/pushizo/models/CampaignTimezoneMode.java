// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/**
 * When each recipient gets the message: at once, at {@code delivery_time_of_day} in their own time zone, or at a
 * time picked for them.
 */
public final class CampaignTimezoneMode extends StringEnum {
    private static final Known<CampaignTimezoneMode> KNOWN = new Known<>(CampaignTimezoneMode::new);

    public static final CampaignTimezoneMode IMMEDIATE = KNOWN.add("immediate");
    public static final CampaignTimezoneMode PER_USER_TIMEZONE = KNOWN.add("per_user_timezone");
    public static final CampaignTimezoneMode OPTIMIZED = KNOWN.add("optimized");

    private CampaignTimezoneMode(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static CampaignTimezoneMode of(String value) {
        return KNOWN.of(value);
    }
}
