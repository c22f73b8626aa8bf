// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** A way to reach a user. */
public final class Channel extends StringEnum {
    private static final Known<Channel> KNOWN = new Known<>(Channel::new);

    public static final Channel IOS_PUSH = KNOWN.add("ios_push");
    public static final Channel ANDROID_PUSH = KNOWN.add("android_push");
    public static final Channel WEB_PUSH = KNOWN.add("web_push");
    public static final Channel EMAIL = KNOWN.add("email");
    public static final Channel SMS = KNOWN.add("sms");

    private Channel(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static Channel of(String value) {
        return KNOWN.of(value);
    }
}
