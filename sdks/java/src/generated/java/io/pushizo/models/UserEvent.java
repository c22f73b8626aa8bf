// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;
import java.util.Map;

/** A recorded event. */
public final class UserEvent extends Model {
    /** For the SDK's own use. */
    public static final Shape<UserEvent> SHAPE = new Shape<>(UserEvent::new, shape -> shape
            .field("id", Decoder.STRING)
            .field("user_id", Decoder.STRING)
            .field("subscription_id", Decoder.STRING)
            .field("name", Decoder.STRING)
            .field("properties", Decoder.map(Decoder.OBJECT))
            .field("value", Decoder.DOUBLE)
            .field("source", Decoder.text(EventSource::of))
            .field("occurred_at", Decoder.INSTANT));

    private UserEvent(Fields fields) {
        super(fields);
    }

    public String getId() {
        return get("id");
    }

    /** May be null. */
    public String getUserId() {
        return get("user_id");
    }

    /** May be null. */
    public String getSubscriptionId() {
        return get("subscription_id");
    }

    public String getName() {
        return get("name");
    }

    /** Any JSON values by key. */
    public Map<String, Object> getProperties() {
        return get("properties");
    }

    /** An amount, such as the revenue of a purchase. May be null. */
    public Double getValue() {
        return get("value");
    }

    /** Where an event came from. */
    public EventSource getSource() {
        return get("source");
    }

    public Instant getOccurredAt() {
        return get("occurred_at");
    }
}
