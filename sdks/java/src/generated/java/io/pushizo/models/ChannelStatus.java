// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** Whether a channel has a provider that works. */
public final class ChannelStatus extends StringEnum {
    private static final Known<ChannelStatus> KNOWN = new Known<>(ChannelStatus::new);

    public static final ChannelStatus UNCONFIGURED = KNOWN.add("unconfigured");
    public static final ChannelStatus ACTIVE = KNOWN.add("active");
    public static final ChannelStatus INVALID = KNOWN.add("invalid");
    public static final ChannelStatus SUSPENDED = KNOWN.add("suspended");

    private ChannelStatus(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static ChannelStatus of(String value) {
        return KNOWN.of(value);
    }
}
