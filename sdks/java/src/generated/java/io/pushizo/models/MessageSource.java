// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** What sent a message. */
public final class MessageSource extends StringEnum {
    private static final Known<MessageSource> KNOWN = new Known<>(MessageSource::new);

    public static final MessageSource CAMPAIGN = KNOWN.add("campaign");
    public static final MessageSource API = KNOWN.add("api");
    public static final MessageSource JOURNEY = KNOWN.add("journey");
    public static final MessageSource TEST = KNOWN.add("test");

    private MessageSource(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static MessageSource of(String value) {
        return KNOWN.of(value);
    }
}
