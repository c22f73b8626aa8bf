// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Whether the credentials, the settings or a passing fault is the cause. */
public final class ChannelFaultKind extends StringEnum {
    private static final Known<ChannelFaultKind> KNOWN = new Known<>(ChannelFaultKind::new);

    public static final ChannelFaultKind AUTH = KNOWN.add("auth");
    public static final ChannelFaultKind CONFIG = KNOWN.add("config");
    public static final ChannelFaultKind TRANSIENT = KNOWN.add("transient");

    private ChannelFaultKind(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static ChannelFaultKind of(String value) {
        return KNOWN.of(value);
    }
}
