// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** An event to record. It names its user by {@code external_id} or {@code subscription_id}. */
public final class EventInput extends Model {
    /** For the SDK's own use. */
    public static final Shape<EventInput> SHAPE = new Shape<>(EventInput::new, shape -> shape
            .field("name", Decoder.STRING)
            .field("properties", Decoder.map(Decoder.OBJECT))
            .field("value", Decoder.DOUBLE)
            .field("occurred_at", Decoder.INSTANT)
            .field("subscription_id", Decoder.STRING)
            .field("external_id", Decoder.STRING));

    private EventInput(Fields fields) {
        super(fields);
    }

    public static Builder builder() {
        return new Builder(Map.of());
    }

    public Builder toBuilder() {
        return new Builder(toMap());
    }

    public String getName() {
        return get("name");
    }

    public Map<String, Object> getProperties() {
        return get("properties");
    }

    public Double getValue() {
        return get("value");
    }

    public Instant getOccurredAt() {
        return get("occurred_at");
    }

    public String getSubscriptionId() {
        return get("subscription_id");
    }

    public String getExternalId() {
        return get("external_id");
    }

    public static final class Builder extends Model.Builder<EventInput, Builder> {
        private Builder(Map<String, Object> start) {
            super(SHAPE, start);
        }

        /** The name of a kind of event. Required. */
        public Builder name(String name) {
            return set("name", name);
        }

        /** Any JSON values by key. */
        public Builder properties(Map<String, ?> properties) {
            return set("properties", properties);
        }

        public Builder putProperty(String key, Object value) {
            return put("properties", key, value);
        }

        /** An amount, such as the revenue of a purchase. */
        public Builder value(Double value) {
            return set("value", value);
        }

        /** When it happened. The default is now. */
        public Builder occurredAt(Instant occurredAt) {
            return set("occurred_at", occurredAt);
        }

        /** The subscription that it happened on. */
        public Builder subscriptionId(String subscriptionId) {
            return set("subscription_id", subscriptionId);
        }

        /** Your own id for a user. */
        public Builder externalId(String externalId) {
            return set("external_id", externalId);
        }
    }
}
