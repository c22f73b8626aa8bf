// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Whether that tab loads the link or only comes forward. */
public final class ClickAction extends StringEnum {
    private static final Known<ClickAction> KNOWN = new Known<>(ClickAction::new);

    public static final ClickAction NAVIGATE = KNOWN.add("navigate");
    public static final ClickAction FOCUS = KNOWN.add("focus");

    private ClickAction(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static ClickAction of(String value) {
        return KNOWN.of(value);
    }
}
