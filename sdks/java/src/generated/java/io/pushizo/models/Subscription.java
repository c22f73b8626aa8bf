// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** One place at which a user is reached on one channel. */
public final class Subscription extends Model {
    /** For the SDK's own use. */
    public static final Shape<Subscription> SHAPE = new Shape<>(Subscription::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("app_id", Decoder.STRING)
            .field("user_id", Decoder.STRING)
            .field("channel", Decoder.text(Channel::of))
            .field("token", Decoder.STRING)
            .field("status", Decoder.text(SubscriptionStatus::of))
            .field("unsubscribe_reason", Decoder.text(UnsubscribeReason::of))
            .field("device", Device.SHAPE)
            .field("test_device", Decoder.BOOLEAN)
            .field("test_device_name", Decoder.STRING)
            .field("last_active_at", Decoder.INSTANT)
            .field("last_sent_at", Decoder.INSTANT)
            .field("last_delivered_at", Decoder.INSTANT)
            .field("opted_in_at", Decoder.INSTANT)
            .field("unsubscribed_at", Decoder.INSTANT)
            .field("created_at", Decoder.INSTANT));

    private Subscription(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    public String getAppId() {
        return get("app_id");
    }

    /** May be null. */
    public String getUserId() {
        return get("user_id");
    }

    /** A way to reach a user. */
    public Channel getChannel() {
        return get("channel");
    }

    /** The push token, address or number, in its canonical form. */
    public String getToken() {
        return get("token");
    }

    /**
     * Whether a subscription can be sent to. {@code pending} is a device that cannot take pushes yet, and {@code
     * invalid} a token that its provider rejected.
     */
    public SubscriptionStatus getStatus() {
        return get("status");
    }

    /** Why it stopped. May be null. */
    public UnsubscribeReason getUnsubscribeReason() {
        return get("unsubscribe_reason");
    }

    /** What is known of the device behind a subscription. */
    public Device getDevice() {
        return get("device");
    }

    /** Whether test sends reach it. */
    public Boolean getTestDevice() {
        return get("test_device");
    }

    /** Your name for the test device. May be null. */
    public String getTestDeviceName() {
        return get("test_device_name");
    }

    public Instant getLastActiveAt() {
        return get("last_active_at");
    }

    /** May be null. */
    public Instant getLastSentAt() {
        return get("last_sent_at");
    }

    /** May be null. */
    public Instant getLastDeliveredAt() {
        return get("last_delivered_at");
    }

    /** May be null. */
    public Instant getOptedInAt() {
        return get("opted_in_at");
    }

    /** May be null. */
    public Instant getUnsubscribedAt() {
        return get("unsubscribed_at");
    }

    public Instant getCreatedAt() {
        return get("created_at");
    }
}
