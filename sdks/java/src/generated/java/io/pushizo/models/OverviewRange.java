// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The period of an overview. It is {@code custom} when {@code from} and {@code to} were given. */
public final class OverviewRange extends StringEnum {
    private static final Known<OverviewRange> KNOWN = new Known<>(OverviewRange::new);

    public static final OverviewRange VALUE_7D = KNOWN.add("7d");
    public static final OverviewRange VALUE_30D = KNOWN.add("30d");
    public static final OverviewRange CUSTOM = KNOWN.add("custom");

    private OverviewRange(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static OverviewRange of(String value) {
        return KNOWN.of(value);
    }
}
