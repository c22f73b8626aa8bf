// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** What is known of the device behind a subscription. */
public final class Device extends Model {
    /** For the SDK's own use. */
    public static final Shape<Device> SHAPE = new Shape<>(Device::new, shape -> shape
            .field("model", Decoder.STRING)
            .field("os", Decoder.STRING)
            .field("os_version", Decoder.STRING)
            .field("app_version", Decoder.STRING)
            .field("sdk_version", Decoder.STRING)
            .field("sdk_platform", Decoder.STRING)
            .field("carrier", Decoder.STRING)
            .field("locale", Decoder.STRING)
            .field("timezone", Decoder.STRING)
            .field("push_capable", Decoder.BOOLEAN)
            .field("push_environment", Decoder.text(PushEnvironment::of)));

    private Device(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    /** May be null. */
    public String getModel() {
        return get("model");
    }

    /** The operating system. May be null. */
    public String getOs() {
        return get("os");
    }

    /** May be null. */
    public String getOsVersion() {
        return get("os_version");
    }

    /** The version of your app. May be null. */
    public String getAppVersion() {
        return get("app_version");
    }

    /** The version of the client SDK. May be null. */
    public String getSdkVersion() {
        return get("sdk_version");
    }

    /** The kind of client SDK, such as {@code ios}. May be null. */
    public String getSdkPlatform() {
        return get("sdk_platform");
    }

    /** The mobile network. May be null. */
    public String getCarrier() {
        return get("carrier");
    }

    /** A language tag, such as {@code tr-TR}. May be null. */
    public String getLocale() {
        return get("locale");
    }

    /** An IANA time zone, such as {@code Europe/Istanbul}. May be null. */
    public String getTimezone() {
        return get("timezone");
    }

    /** Whether it can take pushes. While false, a push subscription is {@code pending}. May be null. */
    public Boolean getPushCapable() {
        return get("push_capable");
    }

    /** The APNs environment that issued a token. May be null. */
    public PushEnvironment getPushEnvironment() {
        return get("push_environment");
    }

    public static final class Builder extends Model.Builder<Device, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        public Builder model(String model) {
            return set("model", model);
        }

        /** The operating system. */
        public Builder os(String os) {
            return set("os", os);
        }

        public Builder osVersion(String osVersion) {
            return set("os_version", osVersion);
        }

        /** The version of your app. Null is sent as {@code null}. */
        public Builder appVersion(String appVersion) {
            return setNullable("app_version", appVersion);
        }

        /** The version of the client SDK. */
        public Builder sdkVersion(String sdkVersion) {
            return set("sdk_version", sdkVersion);
        }

        /** The kind of client SDK, such as {@code ios}. */
        public Builder sdkPlatform(String sdkPlatform) {
            return set("sdk_platform", sdkPlatform);
        }

        /** The mobile network. */
        public Builder carrier(String carrier) {
            return set("carrier", carrier);
        }

        /** A language tag, such as {@code tr-TR}. */
        public Builder locale(String locale) {
            return set("locale", locale);
        }

        /** An IANA time zone, such as {@code Europe/Istanbul}. */
        public Builder timezone(String timezone) {
            return set("timezone", timezone);
        }

        /** Whether it can take pushes. While false, a push subscription is {@code pending}. */
        public Builder pushCapable(Boolean pushCapable) {
            return set("push_capable", pushCapable);
        }

        /** The APNs environment that issued a token. */
        public Builder pushEnvironment(PushEnvironment pushEnvironment) {
            return set("push_environment", pushEnvironment);
        }
    }
}
