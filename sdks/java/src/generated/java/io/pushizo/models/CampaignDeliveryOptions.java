// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** When and how fast a campaign is delivered. */
public final class CampaignDeliveryOptions extends Model {
    /** For the SDK's own use. */
    public static final Shape<CampaignDeliveryOptions> SHAPE = new Shape<>(CampaignDeliveryOptions::new, shape -> shape
            .field("timezone_mode", Decoder.text(CampaignTimezoneMode::of))
            .field("delivery_time_of_day", Decoder.STRING)
            .field("throttle_per_minute", Decoder.INTEGER)
            .field("ttl", Decoder.INTEGER)
            .field("priority", Decoder.INTEGER)
            .field("collapse_id", Decoder.STRING)
            .field("frequency_cap_exempt", Decoder.BOOLEAN)
            .field("quiet_hours_exempt", Decoder.BOOLEAN)
            .field("one_per_user", Decoder.BOOLEAN));

    private CampaignDeliveryOptions(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /**
     * When each recipient gets the message: at once, at {@code delivery_time_of_day} in their own time zone, or at
     * a time picked for them. May be null.
     */
    public CampaignTimezoneMode getTimezoneMode() {
        return get("timezone_mode");
    }

    /** The local time to deliver at. {@code per_user_timezone} needs it. May be null. */
    public String getDeliveryTimeOfDay() {
        return get("delivery_time_of_day");
    }

    /** The most deliveries in a minute. 0 means no limit. May be null. */
    public Integer getThrottlePerMinute() {
        return get("throttle_per_minute");
    }

    /** Seconds after which an undelivered message expires. May be null. */
    public Integer getTtl() {
        return get("ttl");
    }

    /** 10 delivers at once; 5 lets the device save power. May be null. */
    public Integer getPriority() {
        return get("priority");
    }

    /** A newer push with the same value replaces this one on the device. May be null. */
    public String getCollapseId() {
        return get("collapse_id");
    }

    /** Skips the app's frequency caps. May be null. */
    public Boolean getFrequencyCapExempt() {
        return get("frequency_cap_exempt");
    }

    /** Skips the app's quiet hours. May be null. */
    public Boolean getQuietHoursExempt() {
        return get("quiet_hours_exempt");
    }

    /** Reaches each user on one subscription only. May be null. */
    public Boolean getOnePerUser() {
        return get("one_per_user");
    }

    public static final class Builder extends Model.Builder<CampaignDeliveryOptions, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /**
         * When each recipient gets the message: at once, at {@code delivery_time_of_day} in their own time zone,
         * or at a time picked for them.
         */
        public Builder timezoneMode(CampaignTimezoneMode timezoneMode) {
            return set("timezone_mode", timezoneMode);
        }

        /** The local time to deliver at. {@code per_user_timezone} needs it. */
        public Builder deliveryTimeOfDay(String deliveryTimeOfDay) {
            return set("delivery_time_of_day", deliveryTimeOfDay);
        }

        /** The most deliveries in a minute. 0 means no limit. */
        public Builder throttlePerMinute(Integer throttlePerMinute) {
            return set("throttle_per_minute", throttlePerMinute);
        }

        /** Seconds after which an undelivered message expires. */
        public Builder ttl(Integer ttl) {
            return set("ttl", ttl);
        }

        /** 10 delivers at once; 5 lets the device save power. */
        public Builder priority(Integer priority) {
            return set("priority", priority);
        }

        /** A newer push with the same value replaces this one on the device. */
        public Builder collapseId(String collapseId) {
            return set("collapse_id", collapseId);
        }

        /** Skips the app's frequency caps. */
        public Builder frequencyCapExempt(Boolean frequencyCapExempt) {
            return set("frequency_cap_exempt", frequencyCapExempt);
        }

        /** Skips the app's quiet hours. */
        public Builder quietHoursExempt(Boolean quietHoursExempt) {
            return set("quiet_hours_exempt", quietHoursExempt);
        }

        /** Reaches each user on one subscription only. */
        public Builder onePerUser(Boolean onePerUser) {
            return set("one_per_user", onePerUser);
        }
    }
}
