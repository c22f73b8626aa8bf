// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.util.List;

/** A property seen on an event. */
public final class EventPropertySummary extends Model {
    /** For the SDK's own use. */
    public static final Shape<EventPropertySummary> SHAPE = new Shape<>(EventPropertySummary::new, shape -> shape
            .field("key", Decoder.STRING)
            .field("type", Decoder.STRING)
            .field("values", Decoder.list(EventPropertyValue.SHAPE)));

    private EventPropertySummary(Fields fields) {
        super(fields);
    }

    public String getKey() {
        return get("key");
    }

    /** Its JSON type. */
    public String getType() {
        return get("type");
    }

    /** Its commonest values. */
    public List<EventPropertyValue> getValues() {
        return get("values");
    }
}
