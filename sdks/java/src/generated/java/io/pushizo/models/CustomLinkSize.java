// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** How large the control is. */
public final class CustomLinkSize extends StringEnum {
    private static final Known<CustomLinkSize> KNOWN = new Known<>(CustomLinkSize::new);

    public static final CustomLinkSize SMALL = KNOWN.add("small");
    public static final CustomLinkSize MEDIUM = KNOWN.add("medium");
    public static final CustomLinkSize LARGE = KNOWN.add("large");

    private CustomLinkSize(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static CustomLinkSize of(String value) {
        return KNOWN.of(value);
    }
}
