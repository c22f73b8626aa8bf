// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Where an in-app message is in its life. Only an {@code active} one is shown. */
public final class InAppStatus extends StringEnum {
    private static final Known<InAppStatus> KNOWN = new Known<>(InAppStatus::new);

    public static final InAppStatus DRAFT = KNOWN.add("draft");
    public static final InAppStatus ACTIVE = KNOWN.add("active");
    public static final InAppStatus PAUSED = KNOWN.add("paused");
    public static final InAppStatus ARCHIVED = KNOWN.add("archived");

    private InAppStatus(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static InAppStatus of(String value) {
        return KNOWN.of(value);
    }
}
