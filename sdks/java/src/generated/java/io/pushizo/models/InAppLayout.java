// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Where a message appears on the screen. */
public final class InAppLayout extends StringEnum {
    private static final Known<InAppLayout> KNOWN = new Known<>(InAppLayout::new);

    public static final InAppLayout MODAL = KNOWN.add("modal");
    public static final InAppLayout BANNER_TOP = KNOWN.add("banner_top");
    public static final InAppLayout BANNER_BOTTOM = KNOWN.add("banner_bottom");
    public static final InAppLayout FULLSCREEN = KNOWN.add("fullscreen");

    private InAppLayout(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static InAppLayout of(String value) {
        return KNOWN.of(value);
    }
}
