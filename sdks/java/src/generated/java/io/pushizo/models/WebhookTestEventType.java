// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The type of a test event. */
public final class WebhookTestEventType extends StringEnum {
    private static final Known<WebhookTestEventType> KNOWN = new Known<>(WebhookTestEventType::new);

    public static final WebhookTestEventType WEBHOOK_TEST = KNOWN.add("webhook.test");

    private WebhookTestEventType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static WebhookTestEventType of(String value) {
        return KNOWN.of(value);
    }
}
