// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Turns a webhook on or off. */
public final class WebhookSwitch extends StringEnum {
    private static final Known<WebhookSwitch> KNOWN = new Known<>(WebhookSwitch::new);

    public static final WebhookSwitch ACTIVE = KNOWN.add("active");
    public static final WebhookSwitch DISABLED = KNOWN.add("disabled");

    private WebhookSwitch(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static WebhookSwitch of(String value) {
        return KNOWN.of(value);
    }
}
