// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Why a subscription stopped. */
public final class UnsubscribeReason extends StringEnum {
    private static final Known<UnsubscribeReason> KNOWN = new Known<>(UnsubscribeReason::new);

    public static final UnsubscribeReason PROVIDER_REJECTED = KNOWN.add("provider_rejected");
    public static final UnsubscribeReason USER_OPT_OUT = KNOWN.add("user_opt_out");
    public static final UnsubscribeReason API = KNOWN.add("api");
    public static final UnsubscribeReason UNINSTALL = KNOWN.add("uninstall");

    private UnsubscribeReason(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static UnsubscribeReason of(String value) {
        return KNOWN.of(value);
    }
}
