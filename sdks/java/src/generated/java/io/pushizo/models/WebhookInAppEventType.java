// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** What happened to an in-app message. */
public final class WebhookInAppEventType extends StringEnum {
    private static final Known<WebhookInAppEventType> KNOWN = new Known<>(WebhookInAppEventType::new);

    public static final WebhookInAppEventType IN_APP_IMPRESSION = KNOWN.add("in_app.impression");
    public static final WebhookInAppEventType IN_APP_CLICKED = KNOWN.add("in_app.clicked");
    public static final WebhookInAppEventType IN_APP_DISMISSED = KNOWN.add("in_app.dismissed");

    private WebhookInAppEventType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static WebhookInAppEventType of(String value) {
        return KNOWN.of(value);
    }
}
