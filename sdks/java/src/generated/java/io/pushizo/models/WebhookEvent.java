// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Optional;

/**
 * Something that happened in an app. {@code type} decides the shape of {@code data}; ignore types that you do not
 * know.
 */
public final class WebhookEvent extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebhookEvent> SHAPE = new Shape<>(WebhookEvent::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("created_at", Decoder.INSTANT)
            .field("app_id", Decoder.STRING)
            .field("type", Decoder.STRING)
            .field("data", Decoder.OBJECT));

    private WebhookEvent(Fields fields) {
        super(fields);
    }

    /** The same on every attempt and replay, so drop repeats by it. */
    public String getId() {
        return get("id");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }

    public String getAppId() {
        return get("app_id");
    }

    /**
     * One of {@code message.queued}, {@code message.completed}, {@code message.failed}, {@code delivery.sent},
     * {@code delivery.delivered}, {@code delivery.failed}, {@code delivery.opened}, {@code delivery.clicked},
     * {@code delivery.bounced}, {@code delivery.complained}, {@code delivery.unsubscribed}, {@code
     * in_app.impression}, {@code in_app.clicked}, {@code in_app.dismissed}, {@code subscription.created}, {@code
     * subscription.unsubscribed}, {@code subscription.invalidated}, {@code user.created}, {@code user.updated},
     * {@code user.merged}, {@code user.deleted}, {@code event.received}, {@code conversion.created}, {@code
     * campaign.scheduled}, {@code campaign.started}, {@code campaign.completed}, {@code journey.entered}, {@code
     * journey.step_completed}, {@code journey.completed}, {@code journey.exited}, {@code webhook.test}.
     */
    public String getType() {
        return get("type");
    }

    /** The facts of an event about a test of the webhook. May be null. */
    public Object getData() {
        return get("data");
    }

    /** The data, if the type is {@code message.queued} or {@code message.completed} or {@code message.failed}. */
    public Optional<WebhookMessageEventData> getMessageData() {
        return switch (getType()) {
            case "message.queued", "message.completed", "message.failed" ->
                Optional.ofNullable(WebhookMessageEventData.SHAPE.convert(getData()));
            default -> Optional.empty();
        };
    }

    /**
     * The data, if the type is {@code delivery.sent} or {@code delivery.delivered} or {@code delivery.failed} or
     * {@code delivery.opened} or {@code delivery.clicked} or {@code delivery.bounced} or {@code
     * delivery.complained} or {@code delivery.unsubscribed}.
     */
    public Optional<WebhookDeliveryEventData> getDeliveryData() {
        return switch (getType()) {
            case "delivery.sent", "delivery.delivered", "delivery.failed", "delivery.opened", "delivery.clicked",
                    "delivery.bounced", "delivery.complained", "delivery.unsubscribed" ->
                Optional.ofNullable(WebhookDeliveryEventData.SHAPE.convert(getData()));
            default -> Optional.empty();
        };
    }

    /** The data, if the type is {@code in_app.impression} or {@code in_app.clicked} or {@code in_app.dismissed}. */
    public Optional<WebhookInAppEventData> getInAppData() {
        return switch (getType()) {
            case "in_app.impression", "in_app.clicked", "in_app.dismissed" ->
                Optional.ofNullable(WebhookInAppEventData.SHAPE.convert(getData()));
            default -> Optional.empty();
        };
    }

    /**
     * The data, if the type is {@code subscription.created} or {@code subscription.unsubscribed} or {@code
     * subscription.invalidated}.
     */
    public Optional<WebhookSubscriptionEventData> getSubscriptionData() {
        return switch (getType()) {
            case "subscription.created", "subscription.unsubscribed", "subscription.invalidated" ->
                Optional.ofNullable(WebhookSubscriptionEventData.SHAPE.convert(getData()));
            default -> Optional.empty();
        };
    }

    /**
     * The data, if the type is {@code user.created} or {@code user.updated} or {@code user.merged} or {@code
     * user.deleted}.
     */
    public Optional<WebhookUserEventData> getUserData() {
        return switch (getType()) {
            case "user.created", "user.updated", "user.merged", "user.deleted" ->
                Optional.ofNullable(WebhookUserEventData.SHAPE.convert(getData()));
            default -> Optional.empty();
        };
    }

    /** The data, if the type is {@code event.received} or {@code conversion.created}. */
    public Optional<WebhookTrackedEventData> getTrackedData() {
        return switch (getType()) {
            case "event.received", "conversion.created" ->
                Optional.ofNullable(WebhookTrackedEventData.SHAPE.convert(getData()));
            default -> Optional.empty();
        };
    }

    /**
     * The data, if the type is {@code campaign.scheduled} or {@code campaign.started} or {@code
     * campaign.completed}.
     */
    public Optional<WebhookCampaignEventData> getCampaignData() {
        return switch (getType()) {
            case "campaign.scheduled", "campaign.started", "campaign.completed" ->
                Optional.ofNullable(WebhookCampaignEventData.SHAPE.convert(getData()));
            default -> Optional.empty();
        };
    }

    /**
     * The data, if the type is {@code journey.entered} or {@code journey.step_completed} or {@code
     * journey.completed} or {@code journey.exited}.
     */
    public Optional<WebhookJourneyEventData> getJourneyData() {
        return switch (getType()) {
            case "journey.entered", "journey.step_completed", "journey.completed", "journey.exited" ->
                Optional.ofNullable(WebhookJourneyEventData.SHAPE.convert(getData()));
            default -> Optional.empty();
        };
    }

    /** The data, if the type is {@code webhook.test}. */
    public Optional<WebhookTestEventData> getTestData() {
        return switch (getType()) {
            case "webhook.test" ->
                Optional.ofNullable(WebhookTestEventData.SHAPE.convert(getData()));
            default -> Optional.empty();
        };
    }
}
