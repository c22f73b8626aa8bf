// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Whether a user may enter again once their run has ended. */
public final class JourneyReEntryMode extends StringEnum {
    private static final Known<JourneyReEntryMode> KNOWN = new Known<>(JourneyReEntryMode::new);

    public static final JourneyReEntryMode NEVER = KNOWN.add("never");
    public static final JourneyReEntryMode AFTER_EXIT = KNOWN.add("after_exit");

    private JourneyReEntryMode(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static JourneyReEntryMode of(String value) {
        return KNOWN.of(value);
    }
}
