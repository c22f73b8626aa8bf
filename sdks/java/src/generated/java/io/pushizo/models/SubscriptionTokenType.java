// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** A channel, or its platform name. The three browser names all mean {@code web_push}. */
public final class SubscriptionTokenType extends StringEnum {
    private static final Known<SubscriptionTokenType> KNOWN = new Known<>(SubscriptionTokenType::new);

    public static final SubscriptionTokenType IOS_PUSH = KNOWN.add("ios_push");
    public static final SubscriptionTokenType ANDROID_PUSH = KNOWN.add("android_push");
    public static final SubscriptionTokenType WEB_PUSH = KNOWN.add("web_push");
    public static final SubscriptionTokenType EMAIL = KNOWN.add("email");
    public static final SubscriptionTokenType SMS = KNOWN.add("sms");
    public static final SubscriptionTokenType I_OS_PUSH_ALIAS = KNOWN.add("iOSPush");
    public static final SubscriptionTokenType ANDROID_PUSH_ALIAS = KNOWN.add("AndroidPush");
    public static final SubscriptionTokenType CHROME_PUSH = KNOWN.add("ChromePush");
    public static final SubscriptionTokenType FIREFOX_PUSH = KNOWN.add("FirefoxPush");
    public static final SubscriptionTokenType SAFARI_PUSH = KNOWN.add("SafariPush");
    public static final SubscriptionTokenType EMAIL_ALIAS = KNOWN.add("Email");
    public static final SubscriptionTokenType SMS_ALIAS = KNOWN.add("SMS");

    private SubscriptionTokenType(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static SubscriptionTokenType of(String value) {
        return KNOWN.of(value);
    }
}
