// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** What a row of the events report stands for. */
public final class EventsReportGrouping extends StringEnum {
    private static final Known<EventsReportGrouping> KNOWN = new Known<>(EventsReportGrouping::new);

    public static final EventsReportGrouping DAY = KNOWN.add("day");
    public static final EventsReportGrouping NAME = KNOWN.add("name");

    private EventsReportGrouping(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static EventsReportGrouping of(String value) {
        return KNOWN.of(value);
    }
}
