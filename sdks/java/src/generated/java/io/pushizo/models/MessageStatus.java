// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The progress of a message. A scheduled one is {@code queued} until its time. */
public final class MessageStatus extends StringEnum {
    private static final Known<MessageStatus> KNOWN = new Known<>(MessageStatus::new);

    public static final MessageStatus QUEUED = KNOWN.add("queued");
    public static final MessageStatus PROCESSING = KNOWN.add("processing");
    public static final MessageStatus COMPLETED = KNOWN.add("completed");
    public static final MessageStatus CANCELLED = KNOWN.add("cancelled");
    public static final MessageStatus FAILED = KNOWN.add("failed");

    private MessageStatus(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static MessageStatus of(String value) {
        return KNOWN.of(value);
    }
}
