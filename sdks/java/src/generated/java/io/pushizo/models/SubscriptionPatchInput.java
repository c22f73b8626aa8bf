// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** Changes to a subscription. */
public final class SubscriptionPatchInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<SubscriptionPatchInput> SHAPE = new Shape<>(SubscriptionPatchInput::new, shape -> shape
            .field("token", Decoder.STRING)
            .field("device", Device.SHAPE)
            .field("status", Decoder.text(SubscriptionStatusInput::of))
            .field("test_device", Decoder.BOOLEAN)
            .field("test_device_name", Decoder.STRING));

    private SubscriptionPatchInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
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

    public Boolean getTestDevice() {
        return get("test_device");
    }

    public String getTestDeviceName() {
        return get("test_device_name");
    }

    public static final class Builder extends Model.Builder<SubscriptionPatchInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /**
         * The push token, email address, phone number with its country code, or web push subscription as JSON
         * text.
         */
        public Builder token(String token) {
            return set("token", token);
        }

        /** Facts to record about a device. */
        public Builder device(Device device) {
            return set("device", device);
        }

        /** The statuses that you can give a subscription. */
        public Builder status(SubscriptionStatusInput status) {
            return set("status", status);
        }

        /** Whether test sends reach it. */
        public Builder testDevice(Boolean testDevice) {
            return set("test_device", testDevice);
        }

        /** Your name for the test device. Null is sent as {@code null}. */
        public Builder testDeviceName(String testDeviceName) {
            return setNullable("test_device_name", testDeviceName);
        }
    }
}
