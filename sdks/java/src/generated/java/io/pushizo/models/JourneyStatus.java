// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Where a journey is in its life. Only an {@code active} one admits users. */
public final class JourneyStatus extends StringEnum {
    private static final Known<JourneyStatus> KNOWN = new Known<>(JourneyStatus::new);

    public static final JourneyStatus DRAFT = KNOWN.add("draft");
    public static final JourneyStatus ACTIVE = KNOWN.add("active");
    public static final JourneyStatus PAUSED = KNOWN.add("paused");
    public static final JourneyStatus ARCHIVED = KNOWN.add("archived");

    private JourneyStatus(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static JourneyStatus of(String value) {
        return KNOWN.of(value);
    }
}
