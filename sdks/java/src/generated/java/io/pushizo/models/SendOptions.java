// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** When and how a message is sent. */
public final class SendOptions extends Model {
    /** For the SDK's own use. */
    public static final Shape<SendOptions> SHAPE = new Shape<>(SendOptions::new, shape -> shape
            .field("send_after", Decoder.INSTANT)
            .field("delayed_option", Decoder.text(DelayedOption::of))
            .field("delivery_time_of_day", Decoder.STRING)
            .field("collapse_id", Decoder.STRING)
            .field("priority", Decoder.INTEGER)
            .field("ttl", Decoder.INTEGER)
            .field("throttle_rate_per_minute", Decoder.INTEGER)
            .field("frequency_cap_exempt", Decoder.BOOLEAN)
            .field("quiet_hours_exempt", Decoder.BOOLEAN)
            .field("one_per_user", Decoder.BOOLEAN)
            .field("include_unsubscribed", Decoder.BOOLEAN));

    private SendOptions(Fields fields) {
        super(fields);
    }

    /** Holds the message until this time. A time in the past means now. May be null. */
    public Instant getSendAfter() {
        return get("send_after");
    }

    /**
     * When each recipient gets a message: {@code timezone} at {@code delivery_time_of_day} in their own zone,
     * {@code optimized} at a time chosen for them. May be null.
     */
    public DelayedOption getDelayedOption() {
        return get("delayed_option");
    }

    /** The local time of delivery, which {@code delayed_option: timezone} needs. May be null. */
    public String getDeliveryTimeOfDay() {
        return get("delivery_time_of_day");
    }

    /** On a device, a push replaces an earlier one with the same id. May be null. */
    public String getCollapseId() {
        return get("collapse_id");
    }

    /** 10 delivers at once; 5 lets the device save power. May be null. */
    public Integer getPriority() {
        return get("priority");
    }

    /**
     * Seconds until an undelivered message expires. The default is the app's {@code defaultTtlSeconds}. May be
     * null.
     */
    public Integer getTtl() {
        return get("ttl");
    }

    /** The most deliveries in a minute. 0 means no limit. May be null. */
    public Integer getThrottleRatePerMinute() {
        return get("throttle_rate_per_minute");
    }

    /** Ignores the app's frequency caps. May be null. */
    public Boolean getFrequencyCapExempt() {
        return get("frequency_cap_exempt");
    }

    /** Ignores the app's quiet hours. May be null. */
    public Boolean getQuietHoursExempt() {
        return get("quiet_hours_exempt");
    }

    /** Sends to only one subscription of each user. May be null. */
    public Boolean getOnePerUser() {
        return get("one_per_user");
    }

    /** Also sends to unsubscribed subscriptions, as a receipt or a password reset may need. May be null. */
    public Boolean getIncludeUnsubscribed() {
        return get("include_unsubscribed");
    }
}
