// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** How far a notification may interrupt on iOS. */
public final class IosInterruptionLevel extends StringEnum {
    private static final Known<IosInterruptionLevel> KNOWN = new Known<>(IosInterruptionLevel::new);

    public static final IosInterruptionLevel PASSIVE = KNOWN.add("passive");
    public static final IosInterruptionLevel ACTIVE = KNOWN.add("active");
    public static final IosInterruptionLevel TIME_SENSITIVE = KNOWN.add("time-sensitive");
    public static final IosInterruptionLevel CRITICAL = KNOWN.add("critical");

    private IosInterruptionLevel(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static IosInterruptionLevel of(String value) {
        return KNOWN.of(value);
    }
}
