// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A subscription to add. An app has one for each channel and token. */
public final class SubscriptionInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<SubscriptionInput> SHAPE = new Shape<>(SubscriptionInput::new, shape -> shape
            .field("channel", Decoder.text(Channel::of))
            .field("token", Decoder.STRING)
            .field("device", Device.SHAPE)
            .field("status", Decoder.text(SubscriptionStatusInput::of)));

    private SubscriptionInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Channel getChannel() {
        return get("channel");
    }

    public String getToken() {
        return get("token");
    }

    public Device getDevice() {
        return get("device");
    }

    public SubscriptionStatusInput getStatus() {
        return get("status");
    }

    public static final class Builder extends Model.Builder<SubscriptionInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** A way to reach a user. Required. */
        public Builder channel(Channel channel) {
            return set("channel", channel);
        }

        /**
         * The push token, email address, phone number with its country code, or web push subscription as JSON
         * text. Required.
         */
        public Builder token(String token) {
            return set("token", token);
        }

        /** Facts to record about a device. */
        public Builder device(Device device) {
            return set("device", device);
        }

        /**
         * A new subscription is {@code subscribed} by default. Only an update resubscribes one that is {@code
         * unsubscribed}.
         */
        public Builder status(SubscriptionStatusInput status) {
            return set("status", status);
        }
    }
}
