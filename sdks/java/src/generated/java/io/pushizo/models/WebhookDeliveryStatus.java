// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** A {@code failed} delivery will be tried again, and a {@code dead} one will not. */
public final class WebhookDeliveryStatus extends StringEnum {
    private static final Known<WebhookDeliveryStatus> KNOWN = new Known<>(WebhookDeliveryStatus::new);

    public static final WebhookDeliveryStatus PENDING = KNOWN.add("pending");
    public static final WebhookDeliveryStatus SUCCESS = KNOWN.add("success");
    public static final WebhookDeliveryStatus FAILED = KNOWN.add("failed");
    public static final WebhookDeliveryStatus DEAD = KNOWN.add("dead");

    private WebhookDeliveryStatus(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static WebhookDeliveryStatus of(String value) {
        return KNOWN.of(value);
    }
}
