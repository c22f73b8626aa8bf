// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** What happened to a delivery. */
public final class WebhookDeliveryEventType extends StringEnum {
    private static final Known<WebhookDeliveryEventType> KNOWN = new Known<>(WebhookDeliveryEventType::new);

    public static final WebhookDeliveryEventType DELIVERY_SENT = KNOWN.add("delivery.sent");
    public static final WebhookDeliveryEventType DELIVERY_DELIVERED = KNOWN.add("delivery.delivered");
    public static final WebhookDeliveryEventType DELIVERY_FAILED = KNOWN.add("delivery.failed");
    public static final WebhookDeliveryEventType DELIVERY_OPENED = KNOWN.add("delivery.opened");
    public static final WebhookDeliveryEventType DELIVERY_CLICKED = KNOWN.add("delivery.clicked");
    public static final WebhookDeliveryEventType DELIVERY_BOUNCED = KNOWN.add("delivery.bounced");
    public static final WebhookDeliveryEventType DELIVERY_COMPLAINED = KNOWN.add("delivery.complained");
    public static final WebhookDeliveryEventType DELIVERY_UNSUBSCRIBED = KNOWN.add("delivery.unsubscribed");

    private WebhookDeliveryEventType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static WebhookDeliveryEventType of(String value) {
        return KNOWN.of(value);
    }
}
