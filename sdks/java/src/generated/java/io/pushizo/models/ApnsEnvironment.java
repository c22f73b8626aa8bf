// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Which APNs service is used. */
public final class ApnsEnvironment extends StringEnum {
    private static final Known<ApnsEnvironment> KNOWN = new Known<>(ApnsEnvironment::new);

    public static final ApnsEnvironment SANDBOX = KNOWN.add("sandbox");
    public static final ApnsEnvironment PRODUCTION = KNOWN.add("production");

    private ApnsEnvironment(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static ApnsEnvironment of(String value) {
        return KNOWN.of(value);
    }
}
