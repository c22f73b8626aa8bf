// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The progress of a delivery. Opens and clicks are times on the delivery, not statuses. */
public final class DeliveryStatus extends StringEnum {
    private static final Known<DeliveryStatus> KNOWN = new Known<>(DeliveryStatus::new);

    public static final DeliveryStatus PENDING = KNOWN.add("pending");
    public static final DeliveryStatus SENT = KNOWN.add("sent");
    public static final DeliveryStatus DELIVERED = KNOWN.add("delivered");
    public static final DeliveryStatus FAILED = KNOWN.add("failed");
    public static final DeliveryStatus BOUNCED = KNOWN.add("bounced");
    public static final DeliveryStatus SUPPRESSED = KNOWN.add("suppressed");
    public static final DeliveryStatus EXPIRED = KNOWN.add("expired");
    public static final DeliveryStatus CANCELLED = KNOWN.add("cancelled");

    private DeliveryStatus(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static DeliveryStatus of(String value) {
        return KNOWN.of(value);
    }
}
