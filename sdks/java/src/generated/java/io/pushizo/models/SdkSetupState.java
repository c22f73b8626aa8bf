// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** Progress through client set-up in a dashboard. */
public final class SdkSetupState extends Model {
    /** For the SDK's own use. */
    public static final Shape<SdkSetupState> SHAPE = new Shape<>(SdkSetupState::new, shape -> shape
            .field("version", Decoder.INTEGER)
            .field("platform", Decoder.STRING)
            .field("step", Decoder.STRING)
            .field("furthest", Decoder.STRING)
            .field("variant", Decoder.STRING)
            .field("detectedSubscriptionId", Decoder.STRING)
            .field("testMessageId", Decoder.STRING)
            .field("completedAt", Decoder.STRING));

    private SdkSetupState(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public Integer getVersion() {
        return get("version");
    }

    /** May be null. */
    public String getPlatform() {
        return get("platform");
    }

    public String getStep() {
        return get("step");
    }

    public String getFurthest() {
        return get("furthest");
    }

    /** May be null. */
    public String getVariant() {
        return get("variant");
    }

    /** May be null. */
    public String getDetectedSubscriptionId() {
        return get("detectedSubscriptionId");
    }

    /** May be null. */
    public String getTestMessageId() {
        return get("testMessageId");
    }

    /** May be null. */
    public String getCompletedAt() {
        return get("completedAt");
    }

    public static final class Builder extends Model.Builder<SdkSetupState, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** Required. */
        public Builder version(Integer version) {
            return set("version", version);
        }

        /** Required. Null is sent as {@code null}. */
        public Builder platform(String platform) {
            return setNullable("platform", platform);
        }

        /** Required. */
        public Builder step(String step) {
            return set("step", step);
        }

        /** Required. */
        public Builder furthest(String furthest) {
            return set("furthest", furthest);
        }

        /** Null is sent as {@code null}. */
        public Builder variant(String variant) {
            return setNullable("variant", variant);
        }

        /** Null is sent as {@code null}. */
        public Builder detectedSubscriptionId(String detectedSubscriptionId) {
            return setNullable("detectedSubscriptionId", detectedSubscriptionId);
        }

        /** Null is sent as {@code null}. */
        public Builder testMessageId(String testMessageId) {
            return setNullable("testMessageId", testMessageId);
        }

        /** Null is sent as {@code null}. */
        public Builder completedAt(String completedAt) {
            return setNullable("completedAt", completedAt);
        }
    }
}
