// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/**
 * A way out of a node. A branch has {@code yes} and {@code no}, an exit has none, and the others have {@code
 * next}.
 */
public final class JourneyHandle extends StringEnum {
    private static final Known<JourneyHandle> KNOWN = new Known<>(JourneyHandle::new);

    public static final JourneyHandle NEXT = KNOWN.add("next");
    public static final JourneyHandle YES = KNOWN.add("yes");
    public static final JourneyHandle NO = KNOWN.add("no");

    private JourneyHandle(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static JourneyHandle of(String value) {
        return KNOWN.of(value);
    }
}
