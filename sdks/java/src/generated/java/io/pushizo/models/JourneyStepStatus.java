// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** How a step went. */
public final class JourneyStepStatus extends StringEnum {
    private static final Known<JourneyStepStatus> KNOWN = new Known<>(JourneyStepStatus::new);

    public static final JourneyStepStatus COMPLETED = KNOWN.add("completed");
    public static final JourneyStepStatus WAITING = KNOWN.add("waiting");
    public static final JourneyStepStatus FAILED = KNOWN.add("failed");
    public static final JourneyStepStatus SKIPPED = KNOWN.add("skipped");

    private JourneyStepStatus(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static JourneyStepStatus of(String value) {
        return KNOWN.of(value);
    }
}
