// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** What happened to a subscription. */
public final class WebhookSubscriptionEventType extends StringEnum {
    private static final Known<WebhookSubscriptionEventType> KNOWN = new Known<>(WebhookSubscriptionEventType::new);

    public static final WebhookSubscriptionEventType SUBSCRIPTION_CREATED = KNOWN.add("subscription.created");
    public static final WebhookSubscriptionEventType SUBSCRIPTION_UNSUBSCRIBED = KNOWN.add("subscription.unsubscribed");
    public static final WebhookSubscriptionEventType SUBSCRIPTION_INVALIDATED = KNOWN.add("subscription.invalidated");

    private WebhookSubscriptionEventType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static WebhookSubscriptionEventType of(String value) {
        return KNOWN.of(value);
    }
}
