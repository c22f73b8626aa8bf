// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** How something that a user did was counted. */
public final class WebhookTrackedEventType extends StringEnum {
    private static final Known<WebhookTrackedEventType> KNOWN = new Known<>(WebhookTrackedEventType::new);

    public static final WebhookTrackedEventType EVENT_RECEIVED = KNOWN.add("event.received");
    public static final WebhookTrackedEventType CONVERSION_CREATED = KNOWN.add("conversion.created");

    private WebhookTrackedEventType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static WebhookTrackedEventType of(String value) {
        return KNOWN.of(value);
    }
}
