// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** What a node does. */
public final class JourneyNodeType extends StringEnum {
    private static final Known<JourneyNodeType> KNOWN = new Known<>(JourneyNodeType::new);

    public static final JourneyNodeType TRIGGER = KNOWN.add("trigger");
    public static final JourneyNodeType SEND_PUSH = KNOWN.add("send_push");
    public static final JourneyNodeType SEND_EMAIL = KNOWN.add("send_email");
    public static final JourneyNodeType SEND_SMS = KNOWN.add("send_sms");
    public static final JourneyNodeType SHOW_IN_APP = KNOWN.add("show_in_app");
    public static final JourneyNodeType WAIT = KNOWN.add("wait");
    public static final JourneyNodeType BRANCH = KNOWN.add("branch");
    public static final JourneyNodeType EXIT = KNOWN.add("exit");

    private JourneyNodeType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static JourneyNodeType of(String value) {
        return KNOWN.of(value);
    }
}
