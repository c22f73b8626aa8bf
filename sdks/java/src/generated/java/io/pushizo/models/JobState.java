// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The progress of background work. */
public final class JobState extends StringEnum {
    private static final Known<JobState> KNOWN = new Known<>(JobState::new);

    public static final JobState PENDING = KNOWN.add("pending");
    public static final JobState RUNNING = KNOWN.add("running");
    public static final JobState COMPLETED = KNOWN.add("completed");
    public static final JobState FAILED = KNOWN.add("failed");

    private JobState(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static JobState of(String value) {
        return KNOWN.of(value);
    }
}
