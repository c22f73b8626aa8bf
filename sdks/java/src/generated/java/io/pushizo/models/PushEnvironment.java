// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The APNs environment that issued a token. */
public final class PushEnvironment extends StringEnum {
    private static final Known<PushEnvironment> KNOWN = new Known<>(PushEnvironment::new);

    public static final PushEnvironment SANDBOX = KNOWN.add("sandbox");
    public static final PushEnvironment PRODUCTION = KNOWN.add("production");

    private PushEnvironment(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static PushEnvironment of(String value) {
        return KNOWN.of(value);
    }
}
