// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The İYS consent check: {@code 0} for none, {@code 11} for individuals, {@code 12} for merchants. */
public final class IysFilter extends StringEnum {
    private static final Known<IysFilter> KNOWN = new Known<>(IysFilter::new);

    public static final IysFilter VALUE_0 = KNOWN.add("0");
    public static final IysFilter VALUE_11 = KNOWN.add("11");
    public static final IysFilter VALUE_12 = KNOWN.add("12");

    private IysFilter(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static IysFilter of(String value) {
        return KNOWN.of(value);
    }
}
