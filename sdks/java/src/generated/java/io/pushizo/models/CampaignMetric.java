// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The rate by which variants are compared. */
public final class CampaignMetric extends StringEnum {
    private static final Known<CampaignMetric> KNOWN = new Known<>(CampaignMetric::new);

    public static final CampaignMetric OPEN_RATE = KNOWN.add("open_rate");
    public static final CampaignMetric CLICK_RATE = KNOWN.add("click_rate");
    public static final CampaignMetric CONVERSION_RATE = KNOWN.add("conversion_rate");

    private CampaignMetric(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static CampaignMetric of(String value) {
        return KNOWN.of(value);
    }
}
