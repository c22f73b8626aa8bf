// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** What a webhook can subscribe to. */
public final class WebhookEventType extends StringEnum {
    private static final Known<WebhookEventType> KNOWN = new Known<>(WebhookEventType::new);

    public static final WebhookEventType MESSAGE_QUEUED = KNOWN.add("message.queued");
    public static final WebhookEventType MESSAGE_COMPLETED = KNOWN.add("message.completed");
    public static final WebhookEventType MESSAGE_FAILED = KNOWN.add("message.failed");
    public static final WebhookEventType DELIVERY_SENT = KNOWN.add("delivery.sent");
    public static final WebhookEventType DELIVERY_DELIVERED = KNOWN.add("delivery.delivered");
    public static final WebhookEventType DELIVERY_FAILED = KNOWN.add("delivery.failed");
    public static final WebhookEventType DELIVERY_OPENED = KNOWN.add("delivery.opened");
    public static final WebhookEventType DELIVERY_CLICKED = KNOWN.add("delivery.clicked");
    public static final WebhookEventType DELIVERY_BOUNCED = KNOWN.add("delivery.bounced");
    public static final WebhookEventType DELIVERY_COMPLAINED = KNOWN.add("delivery.complained");
    public static final WebhookEventType DELIVERY_UNSUBSCRIBED = KNOWN.add("delivery.unsubscribed");
    public static final WebhookEventType IN_APP_IMPRESSION = KNOWN.add("in_app.impression");
    public static final WebhookEventType IN_APP_CLICKED = KNOWN.add("in_app.clicked");
    public static final WebhookEventType IN_APP_DISMISSED = KNOWN.add("in_app.dismissed");
    public static final WebhookEventType SUBSCRIPTION_CREATED = KNOWN.add("subscription.created");
    public static final WebhookEventType SUBSCRIPTION_UNSUBSCRIBED = KNOWN.add("subscription.unsubscribed");
    public static final WebhookEventType SUBSCRIPTION_INVALIDATED = KNOWN.add("subscription.invalidated");
    public static final WebhookEventType USER_CREATED = KNOWN.add("user.created");
    public static final WebhookEventType USER_UPDATED = KNOWN.add("user.updated");
    public static final WebhookEventType USER_MERGED = KNOWN.add("user.merged");
    public static final WebhookEventType USER_DELETED = KNOWN.add("user.deleted");
    public static final WebhookEventType EVENT_RECEIVED = KNOWN.add("event.received");
    public static final WebhookEventType CONVERSION_CREATED = KNOWN.add("conversion.created");
    public static final WebhookEventType CAMPAIGN_SCHEDULED = KNOWN.add("campaign.scheduled");
    public static final WebhookEventType CAMPAIGN_STARTED = KNOWN.add("campaign.started");
    public static final WebhookEventType CAMPAIGN_COMPLETED = KNOWN.add("campaign.completed");
    public static final WebhookEventType JOURNEY_ENTERED = KNOWN.add("journey.entered");
    public static final WebhookEventType JOURNEY_STEP_COMPLETED = KNOWN.add("journey.step_completed");
    public static final WebhookEventType JOURNEY_COMPLETED = KNOWN.add("journey.completed");
    public static final WebhookEventType JOURNEY_EXITED = KNOWN.add("journey.exited");

    private WebhookEventType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static WebhookEventType of(String value) {
        return KNOWN.of(value);
    }
}
