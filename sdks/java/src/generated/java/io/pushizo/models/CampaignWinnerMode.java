// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Whether you or the server picks the winning variant. */
public final class CampaignWinnerMode extends StringEnum {
    private static final Known<CampaignWinnerMode> KNOWN = new Known<>(CampaignWinnerMode::new);

    public static final CampaignWinnerMode MANUAL = KNOWN.add("manual");
    public static final CampaignWinnerMode AUTO = KNOWN.add("auto");

    private CampaignWinnerMode(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static CampaignWinnerMode of(String value) {
        return KNOWN.of(value);
    }
}
