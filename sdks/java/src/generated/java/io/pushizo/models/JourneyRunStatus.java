// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Where a user's run stands. {@code active} and {@code waiting} runs are open. */
public final class JourneyRunStatus extends StringEnum {
    private static final Known<JourneyRunStatus> KNOWN = new Known<>(JourneyRunStatus::new);

    public static final JourneyRunStatus ACTIVE = KNOWN.add("active");
    public static final JourneyRunStatus WAITING = KNOWN.add("waiting");
    public static final JourneyRunStatus COMPLETED = KNOWN.add("completed");
    public static final JourneyRunStatus EXITED = KNOWN.add("exited");
    public static final JourneyRunStatus FAILED = KNOWN.add("failed");

    private JourneyRunStatus(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static JourneyRunStatus of(String value) {
        return KNOWN.of(value);
    }
}
