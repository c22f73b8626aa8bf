// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Why an address is suppressed. */
public final class SuppressionReason extends StringEnum {
    private static final Known<SuppressionReason> KNOWN = new Known<>(SuppressionReason::new);

    public static final SuppressionReason BOUNCE = KNOWN.add("bounce");
    public static final SuppressionReason COMPLAINT = KNOWN.add("complaint");
    public static final SuppressionReason MANUAL = KNOWN.add("manual");
    public static final SuppressionReason UNSUBSCRIBE_LINK = KNOWN.add("unsubscribe_link");
    public static final SuppressionReason STOP = KNOWN.add("stop");

    private SuppressionReason(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static SuppressionReason of(String value) {
        return KNOWN.of(value);
    }
}
