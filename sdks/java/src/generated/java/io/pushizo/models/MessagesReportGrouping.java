// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** What a row of the messages report stands for. */
public final class MessagesReportGrouping extends StringEnum {
    private static final Known<MessagesReportGrouping> KNOWN = new Known<>(MessagesReportGrouping::new);

    public static final MessagesReportGrouping DAY = KNOWN.add("day");
    public static final MessagesReportGrouping CHANNEL = KNOWN.add("channel");
    public static final MessagesReportGrouping CAMPAIGN = KNOWN.add("campaign");

    private MessagesReportGrouping(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static MessagesReportGrouping of(String value) {
        return KNOWN.of(value);
    }
}
