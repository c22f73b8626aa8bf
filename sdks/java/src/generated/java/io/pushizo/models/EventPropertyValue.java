// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** A value of an event property. */
public final class EventPropertyValue extends Model {
    /** For the SDK's own use. */
    public static final Shape<EventPropertyValue> SHAPE = new Shape<>(EventPropertyValue::new, shape -> shape
            .field("value", Decoder.STRING)
            .field("count", Decoder.LONG));

    private EventPropertyValue(Fields fields) {
        super(fields);
    }

    /** The value, as text. */
    public String getValue() {
        return get("value");
    }

    /** The events that had it. */
    public Long getCount() {
        return get("count");
    }
}
