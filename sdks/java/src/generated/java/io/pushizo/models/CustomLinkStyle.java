// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** How the control looks. */
public final class CustomLinkStyle extends StringEnum {
    private static final Known<CustomLinkStyle> KNOWN = new Known<>(CustomLinkStyle::new);

    public static final CustomLinkStyle BUTTON = KNOWN.add("button");
    public static final CustomLinkStyle LINK = KNOWN.add("link");

    private CustomLinkStyle(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static CustomLinkStyle of(String value) {
        return KNOWN.of(value);
    }
}
