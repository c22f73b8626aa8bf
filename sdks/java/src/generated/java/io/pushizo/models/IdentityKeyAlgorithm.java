// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The signature algorithm. */
public final class IdentityKeyAlgorithm extends StringEnum {
    private static final Known<IdentityKeyAlgorithm> KNOWN = new Known<>(IdentityKeyAlgorithm::new);

    public static final IdentityKeyAlgorithm ES256 = KNOWN.add("ES256");

    private IdentityKeyAlgorithm(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static IdentityKeyAlgorithm of(String value) {
        return KNOWN.of(value);
    }
}
