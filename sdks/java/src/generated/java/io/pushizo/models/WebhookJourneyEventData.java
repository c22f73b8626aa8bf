// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import io.pushizo.Model;
import io.pushizo.internal.Fields;
import io.pushizo.internal.Shape;

/** The facts of an event about a journey run. */
public final class WebhookJourneyEventData extends Model {
    /** For the SDK's own use. */
    public static final Shape<WebhookJourneyEventData> SHAPE = new Shape<>(WebhookJourneyEventData::new, shape -> shape
            .field("run", JourneyRun.SHAPE)
            .field("step", JourneyStep.SHAPE));

    private WebhookJourneyEventData(Fields fields) {
        super(fields);
    }

    /** One user's way through a journey. */
    public JourneyRun getRun() {
        return get("run");
    }

    /** What happened at one node of a run. May be null. */
    public JourneyStep getStep() {
        return get("step");
    }
}
