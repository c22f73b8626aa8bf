// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.Map;

/** A target to count. */
public final class NotificationEstimateInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<NotificationEstimateInput> SHAPE = new Shape<>(NotificationEstimateInput::new, shape -> shape
            .field("app_id", Decoder.STRING)
            .field("target", Target.SHAPE)
            .field("include_unsubscribed", Decoder.BOOLEAN));

    private NotificationEstimateInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getAppId() {
        return get("app_id");
    }

    public Target getTarget() {
        return get("target");
    }

    public Boolean getIncludeUnsubscribed() {
        return get("include_unsubscribed");
    }

    public static final class Builder extends Model.Builder<NotificationEstimateInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The app. A key that is bound to one app may leave it out. */
        public Builder appId(String appId) {
            return set("app_id", appId);
        }

        /**
         * Who is to get a message. A target without a selector, or with an unknown segment, is refused; one that
         * matches nobody is accepted. Required.
         */
        public Builder target(Target target) {
            return set("target", target);
        }

        /** Also counts unsubscribed subscriptions. */
        public Builder includeUnsubscribed(Boolean includeUnsubscribed) {
            return set("include_unsubscribed", includeUnsubscribed);
        }
    }
}
