// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** The kind of caller that asked for a message. */
public final class MessageRequesterType extends StringEnum {
    private static final Known<MessageRequesterType> KNOWN = new Known<>(MessageRequesterType::new);

    public static final MessageRequesterType API_KEY = KNOWN.add("api_key");
    public static final MessageRequesterType ACCOUNT = KNOWN.add("account");
    public static final MessageRequesterType SYSTEM = KNOWN.add("system");

    private MessageRequesterType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static MessageRequesterType of(String value) {
        return KNOWN.of(value);
    }
}
