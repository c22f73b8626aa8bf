// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** What enters a user: your call, an event of theirs, or joining a segment. */
public final class JourneyTriggerKind extends StringEnum {
    private static final Known<JourneyTriggerKind> KNOWN = new Known<>(JourneyTriggerKind::new);

    public static final JourneyTriggerKind API = KNOWN.add("api");
    public static final JourneyTriggerKind EVENT = KNOWN.add("event");
    public static final JourneyTriggerKind SEGMENT = KNOWN.add("segment");

    private JourneyTriggerKind(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static JourneyTriggerKind of(String value) {
        return KNOWN.of(value);
    }
}
