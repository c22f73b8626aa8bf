// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Whether a conversion followed an open or a click, a mere receipt, or no message. */
public final class Attribution extends StringEnum {
    private static final Known<Attribution> KNOWN = new Known<>(Attribution::new);

    public static final Attribution DIRECT = KNOWN.add("direct");
    public static final Attribution INFLUENCED = KNOWN.add("influenced");
    public static final Attribution UNATTRIBUTED = KNOWN.add("unattributed");

    private Attribution(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static Attribution of(String value) {
        return KNOWN.of(value);
    }
}
