// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Which proof of a user clients may give: an {@code identity_hash}, an ES256 token, or either. */
public final class IdentityVerificationMode extends StringEnum {
    private static final Known<IdentityVerificationMode> KNOWN = new Known<>(IdentityVerificationMode::new);

    public static final IdentityVerificationMode HMAC = KNOWN.add("hmac");
    public static final IdentityVerificationMode JWT = KNOWN.add("jwt");
    public static final IdentityVerificationMode BOTH = KNOWN.add("both");

    private IdentityVerificationMode(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static IdentityVerificationMode of(String value) {
        return KNOWN.of(value);
    }
}
