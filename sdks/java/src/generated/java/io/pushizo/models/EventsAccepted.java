// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The acknowledgement of a batch of events. */
public final class EventsAccepted extends Model {
    /** For the SDK's own use. */
    public static final Shape<EventsAccepted> SHAPE = new Shape<>(EventsAccepted::new, shape -> shape
            .field("accepted", Decoder.LONG));

    private EventsAccepted(Fields fields) {
        super(fields);
    }

    /** How many events were stored. */
    public Long getAccepted() {
        return get("accepted");
    }
}
