// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;
import java.time.Instant;

/** The calendar month, in UTC, that the monthly quota covers. */
public final class UsagePeriod extends Model {
    /** For the SDK's own use. */
    public static final Shape<UsagePeriod> SHAPE = new Shape<>(UsagePeriod::new, shape -> shape
            .field("start", Decoder.INSTANT)
            .field("end", Decoder.INSTANT));

    private UsagePeriod(Fields fields) {
        super(fields);
    }

    public Instant getStart() {
        return get("start");
    }

    public Instant getEnd() {
        return get("end");
    }
}
