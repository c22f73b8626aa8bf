// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Whether a webhook gets events, and whether it has been taking them. */
public final class WebhookStatus extends StringEnum {
    private static final Known<WebhookStatus> KNOWN = new Known<>(WebhookStatus::new);

    public static final WebhookStatus ACTIVE = KNOWN.add("active");
    public static final WebhookStatus FAILING = KNOWN.add("failing");
    public static final WebhookStatus DISABLED = KNOWN.add("disabled");

    private WebhookStatus(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static WebhookStatus of(String value) {
        return KNOWN.of(value);
    }
}
