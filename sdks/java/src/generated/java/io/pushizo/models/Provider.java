// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** A service that carries a channel's messages. */
public final class Provider extends StringEnum {
    private static final Known<Provider> KNOWN = new Known<>(Provider::new);

    public static final Provider APNS = KNOWN.add("apns");
    public static final Provider FCM = KNOWN.add("fcm");
    public static final Provider WEBPUSH = KNOWN.add("webpush");
    public static final Provider SMTP = KNOWN.add("smtp");
    public static final Provider SES = KNOWN.add("ses");
    public static final Provider RESEND = KNOWN.add("resend");
    public static final Provider TWILIO = KNOWN.add("twilio");
    public static final Provider NETGSM = KNOWN.add("netgsm");
    public static final Provider MOCK = KNOWN.add("mock");

    private Provider(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static Provider of(String value) {
        return KNOWN.of(value);
    }
}
