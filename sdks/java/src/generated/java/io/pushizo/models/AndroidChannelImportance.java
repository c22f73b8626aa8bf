// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** How strongly a notification interrupts. */
public final class AndroidChannelImportance extends StringEnum {
    private static final Known<AndroidChannelImportance> KNOWN = new Known<>(AndroidChannelImportance::new);

    public static final AndroidChannelImportance LOW = KNOWN.add("low");
    public static final AndroidChannelImportance DEFAULT = KNOWN.add("default");
    public static final AndroidChannelImportance HIGH = KNOWN.add("high");
    public static final AndroidChannelImportance URGENT = KNOWN.add("urgent");

    private AndroidChannelImportance(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static AndroidChannelImportance of(String value) {
        return KNOWN.of(value);
    }
}
