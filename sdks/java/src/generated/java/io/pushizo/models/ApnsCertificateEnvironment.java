// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Where a certificate is valid. */
public final class ApnsCertificateEnvironment extends StringEnum {
    private static final Known<ApnsCertificateEnvironment> KNOWN = new Known<>(ApnsCertificateEnvironment::new);

    public static final ApnsCertificateEnvironment SANDBOX = KNOWN.add("sandbox");
    public static final ApnsCertificateEnvironment PRODUCTION = KNOWN.add("production");
    public static final ApnsCertificateEnvironment UNIVERSAL = KNOWN.add("universal");

    private ApnsCertificateEnvironment(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static ApnsCertificateEnvironment of(String value) {
        return KNOWN.of(value);
    }
}
