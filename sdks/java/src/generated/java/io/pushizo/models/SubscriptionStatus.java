// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/**
 * Whether a subscription can be sent to. {@code pending} is a device that cannot take pushes yet, and {@code
 * invalid} a token that its provider rejected.
 */
public final class SubscriptionStatus extends StringEnum {
    private static final Known<SubscriptionStatus> KNOWN = new Known<>(SubscriptionStatus::new);

    public static final SubscriptionStatus SUBSCRIBED = KNOWN.add("subscribed");
    public static final SubscriptionStatus UNSUBSCRIBED = KNOWN.add("unsubscribed");
    public static final SubscriptionStatus INVALID = KNOWN.add("invalid");
    public static final SubscriptionStatus PENDING = KNOWN.add("pending");

    private SubscriptionStatus(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static SubscriptionStatus of(String value) {
        return KNOWN.of(value);
    }
}
