// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** A channel whose addresses can be suppressed. */
public final class SuppressionChannel extends StringEnum {
    private static final Known<SuppressionChannel> KNOWN = new Known<>(SuppressionChannel::new);

    public static final SuppressionChannel EMAIL = KNOWN.add("email");
    public static final SuppressionChannel SMS = KNOWN.add("sms");

    private SuppressionChannel(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static SuppressionChannel of(String value) {
        return KNOWN.of(value);
    }
}
