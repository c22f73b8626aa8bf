// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Whether the badge is left alone, set to {@code ios_badge_count} or raised by it. */
public final class IosBadgeType extends StringEnum {
    private static final Known<IosBadgeType> KNOWN = new Known<>(IosBadgeType::new);

    public static final IosBadgeType NONE = KNOWN.add("None");
    public static final IosBadgeType SET_TO = KNOWN.add("SetTo");
    public static final IosBadgeType INCREASE = KNOWN.add("Increase");

    private IosBadgeType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static IosBadgeType of(String value) {
        return KNOWN.of(value);
    }
}
