// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Which open tabs count as the same page. */
public final class ClickMatch extends StringEnum {
    private static final Known<ClickMatch> KNOWN = new Known<>(ClickMatch::new);

    public static final ClickMatch EXACT = KNOWN.add("exact");
    public static final ClickMatch ORIGIN = KNOWN.add("origin");

    private ClickMatch(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static ClickMatch of(String value) {
        return KNOWN.of(value);
    }
}
