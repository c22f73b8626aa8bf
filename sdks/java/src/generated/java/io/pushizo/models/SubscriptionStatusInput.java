// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The statuses that you can give a subscription. */
public final class SubscriptionStatusInput extends StringEnum {
    private static final Known<SubscriptionStatusInput> KNOWN = new Known<>(SubscriptionStatusInput::new);

    public static final SubscriptionStatusInput SUBSCRIBED = KNOWN.add("subscribed");
    public static final SubscriptionStatusInput UNSUBSCRIBED = KNOWN.add("unsubscribed");

    private SubscriptionStatusInput(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static SubscriptionStatusInput of(String value) {
        return KNOWN.of(value);
    }
}
