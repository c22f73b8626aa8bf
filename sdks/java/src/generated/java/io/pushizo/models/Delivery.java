// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** One message to one subscription. */
public final class Delivery extends Model {
    /** For the SDK's own use. */
    public static final Shape<Delivery> SHAPE = new Shape<>(Delivery::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("message_id", Decoder.STRING)
            .field("subscription_id", Decoder.STRING)
            .field("user_id", Decoder.STRING)
            .field("channel", Decoder.text(Channel::of))
            .field("provider", Decoder.STRING)
            .field("status", Decoder.text(DeliveryStatus::of))
            .field("attempt_count", Decoder.LONG)
            .field("provider_message_id", Decoder.STRING)
            .field("error_code", Decoder.STRING)
            .field("error_message", Decoder.STRING)
            .field("suppression_reason", Decoder.STRING)
            .field("send_after", Decoder.INSTANT)
            .field("sent_at", Decoder.INSTANT)
            .field("delivered_at", Decoder.INSTANT)
            .field("opened_at", Decoder.INSTANT)
            .field("clicked_at", Decoder.INSTANT)
            .field("failed_at", Decoder.INSTANT)
            .field("created_at", Decoder.INSTANT));

    private Delivery(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getMessageId() {
        return get("message_id");
    }

    public String getSubscriptionId() {
        return get("subscription_id");
    }

    /** May be null. */
    public String getUserId() {
        return get("user_id");
    }

    /** A way to reach a user. */
    public Channel getChannel() {
        return get("channel");
    }

    /** The service that carried it, such as {@code apns}. May be null. */
    public String getProvider() {
        return get("provider");
    }

    /** The progress of a delivery. Opens and clicks are times on the delivery, not statuses. */
    public DeliveryStatus getStatus() {
        return get("status");
    }

    /** How often sending was tried. */
    public Long getAttemptCount() {
        return get("attempt_count");
    }

    /** The provider's id for it. May be null. */
    public String getProviderMessageId() {
        return get("provider_message_id");
    }

    /** Names the cause of a failure. May be null. */
    public String getErrorCode() {
        return get("error_code");
    }

    /** The cause of a failure, in words. May be null. */
    public String getErrorMessage() {
        return get("error_message");
    }

    /** Why it was held back. May be null. */
    public String getSuppressionReason() {
        return get("suppression_reason");
    }

    /** The time that it is held until. May be null. */
    public Instant getSendAfter() {
        return get("send_after");
    }

    /** May be null. */
    public Instant getSentAt() {
        return get("sent_at");
    }

    /** May be null. */
    public Instant getDeliveredAt() {
        return get("delivered_at");
    }

    /** May be null. */
    public Instant getOpenedAt() {
        return get("opened_at");
    }

    /** May be null. */
    public Instant getClickedAt() {
        return get("clicked_at");
    }

    /** May be null. */
    public Instant getFailedAt() {
        return get("failed_at");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }
}
