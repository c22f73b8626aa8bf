// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Whose clock counts: the recipient's or the app's. */
public final class QuietHoursZone extends StringEnum {
    private static final Known<QuietHoursZone> KNOWN = new Known<>(QuietHoursZone::new);

    public static final QuietHoursZone USER = KNOWN.add("user");
    public static final QuietHoursZone APP = KNOWN.add("app");

    private QuietHoursZone(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static QuietHoursZone of(String value) {
        return KNOWN.of(value);
    }
}
