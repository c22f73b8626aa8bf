// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** How the app authenticates to APNs. */
public final class ApnsAuthType extends StringEnum {
    private static final Known<ApnsAuthType> KNOWN = new Known<>(ApnsAuthType::new);

    public static final ApnsAuthType TOKEN = KNOWN.add("token");
    public static final ApnsAuthType CERTIFICATE = KNOWN.add("certificate");

    private ApnsAuthType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static ApnsAuthType of(String value) {
        return KNOWN.of(value);
    }
}
