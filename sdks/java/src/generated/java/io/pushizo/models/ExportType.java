// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** What the rows of an export are. */
public final class ExportType extends StringEnum {
    private static final Known<ExportType> KNOWN = new Known<>(ExportType::new);

    public static final ExportType USERS = KNOWN.add("users");
    public static final ExportType SUBSCRIPTIONS = KNOWN.add("subscriptions");
    public static final ExportType EVENTS = KNOWN.add("events");
    public static final ExportType DELIVERIES = KNOWN.add("deliveries");
    public static final ExportType MESSAGE_EVENTS = KNOWN.add("message_events");

    private ExportType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static ExportType of(String value) {
        return KNOWN.of(value);
    }
}
