// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** What happened to a message. */
public final class WebhookMessageEventType extends StringEnum {
    private static final Known<WebhookMessageEventType> KNOWN = new Known<>(WebhookMessageEventType::new);

    public static final WebhookMessageEventType MESSAGE_QUEUED = KNOWN.add("message.queued");
    public static final WebhookMessageEventType MESSAGE_COMPLETED = KNOWN.add("message.completed");
    public static final WebhookMessageEventType MESSAGE_FAILED = KNOWN.add("message.failed");

    private WebhookMessageEventType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static WebhookMessageEventType of(String value) {
        return KNOWN.of(value);
    }
}
