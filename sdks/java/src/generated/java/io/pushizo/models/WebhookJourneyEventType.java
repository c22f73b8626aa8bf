// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** What happened to a journey run. */
public final class WebhookJourneyEventType extends StringEnum {
    private static final Known<WebhookJourneyEventType> KNOWN = new Known<>(WebhookJourneyEventType::new);

    public static final WebhookJourneyEventType JOURNEY_ENTERED = KNOWN.add("journey.entered");
    public static final WebhookJourneyEventType JOURNEY_STEP_COMPLETED = KNOWN.add("journey.step_completed");
    public static final WebhookJourneyEventType JOURNEY_COMPLETED = KNOWN.add("journey.completed");
    public static final WebhookJourneyEventType JOURNEY_EXITED = KNOWN.add("journey.exited");

    private WebhookJourneyEventType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static WebhookJourneyEventType of(String value) {
        return KNOWN.of(value);
    }
}
