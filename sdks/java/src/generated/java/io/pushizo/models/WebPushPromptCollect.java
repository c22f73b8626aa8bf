// Code generated from the Pushizo contract by `npm run generate`. DO NOT EDIT.
package io.pushizo.models;

import com.fasterxml.jackson.annotation.JsonCreator;
import io.pushizo.StringEnum;

/** What the prompt asks for. */
public final class WebPushPromptCollect extends StringEnum {
    private static final Known<WebPushPromptCollect> KNOWN = new Known<>(WebPushPromptCollect::new);

    public static final WebPushPromptCollect PUSH = KNOWN.add("push");
    public static final WebPushPromptCollect EMAIL = KNOWN.add("email");
    public static final WebPushPromptCollect SMS = KNOWN.add("sms");
    public static final WebPushPromptCollect EMAIL_SMS = KNOWN.add("email_sms");

    private WebPushPromptCollect(String value) {
        super(value);
    }

    /** The constant with this wire value, or a value that is newer than this release. */
    @JsonCreator
    public static WebPushPromptCollect of(String value) {
        return KNOWN.of(value);
    }
}
