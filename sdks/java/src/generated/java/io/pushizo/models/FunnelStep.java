// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The users who got as far as one step. */
public final class FunnelStep extends Model {
    /** For the SDK's own use. */
    public static final Shape<FunnelStep> SHAPE = new Shape<>(FunnelStep::new, shape -> shape
            .field("name", Decoder.STRING)
            .field("users", Decoder.LONG)
            .field("conversion_rate", Decoder.DOUBLE)
            .field("drop_off", Decoder.LONG));

    private FunnelStep(Fields fields) {
        super(fields);
    }

    /** The name of the event. */
    public String getName() {
        return get("name");
    }

    public Long getUsers() {
        return get("users");
    }

    /**
     * The share of the step before that got here. Null on the first step, or when that step had nobody. May be
     * null.
     */
    public Double getConversionRate() {
        return get("conversion_rate");
    }

    /** The users lost since the step before. */
    public Long getDropOff() {
        return get("drop_off");
    }
}
