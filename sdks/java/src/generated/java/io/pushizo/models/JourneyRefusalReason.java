// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Why a user was not entered. */
public final class JourneyRefusalReason extends StringEnum {
    private static final Known<JourneyRefusalReason> KNOWN = new Known<>(JourneyRefusalReason::new);

    public static final JourneyRefusalReason INACTIVE = KNOWN.add("inactive");
    public static final JourneyRefusalReason OUTSIDE_SCHEDULE = KNOWN.add("outside_schedule");
    public static final JourneyRefusalReason RE_ENTRY = KNOWN.add("re_entry");
    public static final JourneyRefusalReason ALREADY_ACTIVE = KNOWN.add("already_active");
    public static final JourneyRefusalReason UNKNOWN_USER = KNOWN.add("unknown_user");

    private JourneyRefusalReason(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static JourneyRefusalReason of(String value) {
        return KNOWN.of(value);
    }
}
