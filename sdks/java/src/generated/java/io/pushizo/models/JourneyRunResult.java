// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Decoder;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** Whether a user entered a journey. */
public final class JourneyRunResult extends Model {
    /** For the SDK's own use. */
    public static final Shape<JourneyRunResult> SHAPE = new Shape<>(JourneyRunResult::new, shape -> shape
            .field("entered", Decoder.BOOLEAN)
            .field("run", JourneyRun.SHAPE)
            .field("reason", Decoder.text(JourneyRefusalReason::of)));

    private JourneyRunResult(Fields fields) {
        super(fields);
    }

    /** Whether a run began. */
    public Boolean getEntered() {
        return get("entered");
    }

    /** The new run. Null when the user was refused. May be null. */
    public JourneyRun getRun() {
        return get("run");
    }

    /** Null when the user entered. May be null. */
    public JourneyRefusalReason getReason() {
        return get("reason");
    }
}
